# Stackwell's words in Japanese. This translation of en.ftl is model-made.
# font: Noto Sans CJK JP

language-name = 日本語

## Screens

screen-title = タイトル
screen-modes = モード
screen-custom = カスタムゲーム
screen-countdown = レディ
screen-playing = プレイ中
screen-paused = ポーズ中
screen-over = ゲームオーバー
screen-replay = リプレイ
screen-share = 続きをプレイ・共有
screen-open = リンク・ファイル
screen-records = 記録
screen-progress = 成績の推移
screen-history = プレイ履歴
screen-unfinished = 中断したゲーム
screen-settings = 設定
screen-handling = 操作感度
screen-bindings = キーとパッド
screen-touch = タッチ操作
screen-touch-layout = 配置とサイズ
screen-sound = サウンド
screen-display = 表示・見やすさ
screen-data = データ管理

## Buttons and small words

play = プレイ
pause = ポーズ
resume = 再開
continue = つづきから
daily = 今日のチャレンジ
restart = やり直す
retry = リトライ
menu = メニュー
end-game = プレイをやめる
quit = 終了
back = 戻る
watch = 再生
copy-link = リンクをコピー
save-file = ファイルに保存
delete = 削除
reset = 初期設定に戻す
confirm = もう一度押して確定
on = オン
off = オフ
instant = 即時
page = ページ

## Modes

group-modern = モダン
group-retro = 家庭用・アーケード
group-simple = シンプル
group-other = その他
group-custom = マイモード
mode-marathon = マラソン
about-marathon = だんだん速くなる中で150ラインを消そう。
mode-sprint = スプリント
about-sprint = 目標のライン数を最速で消そう。
mode-ultra = ウルトラ
about-ultra = 2分間でハイスコアを目指そう。
mode-dig = 掘り
about-dig = おじゃまラインを最速で掘り進もう。
mode-zen = 禅
about-zen = マイペースでエンドレス。積み上がっても盤面が空になるだけ。
mode-classic = クラシック
about-classic = 1989年の家庭用ルールをフレーム単位で再現。
mode-master = マスター
about-master = 20Gを越えてレベル999へ。段位に挑むアーケードルール。
mode-paper = ペーパー
about-paper = 白い紙の上を1秒に1段。落とした後も横に動かせる。
mode-rush = ラッシュ
about-rush = ミノを置くたびに落下が速くなる。
mode-tower = タワー
about-tower = 高さ25段。グリッドの中身が丸見え。
mode-wide = ワイド
about-wide = 横18列、ミノは6種類。
mode-conveyor = コンベア
about-conveyor = ユニットをベルト間でドラッグして、同じ色を4つつなげよう。
your-best = 自己ベスト：{ $value }
race-best = 自己ベストと対戦
terms-slowed = 速度{ $value }%
terms-played-on = 途中からプレイ

## A mode's options

option-goal-lines = 目標
choice-goal-lines-0 = エンドレス
unit-goal-lines = { $value }ライン
option-goal-seconds = 制限時間
choice-goal-seconds-0 = なし
unit-goal-seconds = { $value }秒
option-levels-start = 開始レベル
unit-levels-start = レベル{ $value }
option-kicks = 回転法則
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = アーケード
choice-kicks-none = 壁蹴りなし
option-garbage-rows = おじゃま
choice-garbage-rows-0 = なし
unit-garbage-rows = { $value }段
option-gravity-row-ticks = 落下速度
choice-gravity-row-ticks-0 = 自然落下なし
unit-gravity-row-ticks = 1段{ $value } ms
option-pace = ペース
choice-pace-relaxed = ゆっくり
choice-pace-fast = 速い
choice-pace-challenge = チャレンジ
option-board-width = 幅
option-board-height = 高さ
option-locking-delay = 固定猶予
unit-locking-delay = { $value } ms
option-previews = ネクスト表示数
option-hold = ホールド
choice-hold-true = オン
choice-hold-false = オフ
option-ghost = ゴースト
choice-ghost-on = オン
choice-ghost-off = オフ
option-randomizer = ミノ順
choice-randomizer-bag = バッグ
choice-randomizer-uniform = ランダム
choice-randomizer-history = アーケード
choice-randomizer-nes = 家庭用
custom-base = 元のモード
custom-unchanged = 変更なし
custom-name = 名前
custom-unnamed = マイモード
custom-save = 保存
custom-play = 保存してプレイ

## The HUD

hold = ホールド
next = ネクスト
rival = ゴースト
figure-score = スコア
figure-level = レベル
figure-lines = ライン
figure-time = タイム
figure-exact-time = タイム
figure-time-left = 残り時間
figure-lines-left = 残りライン
figure-garbage-left = 残り段数
figure-pieces = ミノ数
figure-pieces-per-second = ミノ/秒
figure-keys-per-piece = キー/ミノ
figure-quad-rate = クアッド率
figure-drought = Iミノ待ち
figure-grade = 段位
figure-fall-time = 落下時間
figure-accuracy = 正確さ
figure-splits = スプリット
figure-sections = セクション
figure-piece-counts = ミノ数
callout-lines-1 = シングル
callout-lines-2 = ダブル
callout-lines-3 = トリプル
callout-lines-4 = クアッド
callout-lines-5 = クイント
callout-spin-mini = Tスピンミニ
callout-spin-full = Tスピン
callout-perfect-clear = パーフェクトクリア
callout-back-to-back = Back-to-Back
callout-combo = { $value } REN
callout-level = レベル{ $value }
lane-opens-in = レーン開放まで{ $value }秒
conveyor-lesson = ユニットをドラッグして同じ色を4つつなげよう。白はどの色にもなる。中央のレーンを詰まらせないように。
spoken-standing = スコア{ $score }、{ $lines }ライン。

## Results and records

outcome-won = クリア！
outcome-lost = ゲームオーバー
outcome-resigned = プレイ終了
new-best = 自己ベスト更新
accuracy-needed = クリアには正確さ{ $value }%が必要です
chart-this-run = 今回
chart-best = 自己ベスト
total-games = プレイ回数
total-time = プレイ時間
hours-and-minutes = { $hours }時間{ $minutes }分
bests = ベスト記録
games-charted = { $count }ゲームの推移
no-games-yet = ゲームを終えると、リプレイと一緒にここに表示されます。
no-unfinished-games = 中断したゲームはありません。
unfinished-note = 中断した場面から、ポーズ状態で開きます。

## Replays and sharing

scrubber = 再生位置
step-back = 前のミノ
step-on = 次のミノ
play-on = ここからプレイ
race = この記録と対戦
gif-from = 開始
gif-to = 終了
save-gif = GIFを保存
paste-link = リンクかコードを貼り付け
open-link = 開く
open-file = ファイルを選択
open-file-note = モード、リプレイ、設定、バックアップを開けます。このウィンドウにファイルをドロップしても開けます。

## Actions

action-left = 左移動
action-right = 右移動
action-soft = ソフトドロップ
action-hard = ハードドロップ
action-cw = 右回転
action-ccw = 左回転
action-180 = 180°回転
action-hold = ホールド
action-undo = 一手戻す
action-up = カーソル上
action-down = カーソル下
action-grab = つかむ・離す
action-pause = ポーズ
action-restart = 長押しリトライ
action-inspector = グリッド確認
action-mute = ミュート
action-fullscreen = 全画面
pad-south = A / ×
pad-east = B / ○
pad-north = Y / △
pad-west = X / □
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-thumb = L3
pad-right-thumb = R3
pad-dpad-up = 十字キー↑
pad-dpad-down = 十字キー↓
pad-dpad-left = 十字キー←
pad-dpad-right = 十字キー→
pad-stick-up = スティック↑
pad-stick-down = スティック↓
pad-stick-left = スティック←
pad-stick-right = スティック→

## Settings

language = 言語
as-the-system = システムに従う
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value }秒
unit-percent = { $value }%
unit-times = { $value }倍
unit-plain = { $value }
preset-relaxed = ゆっくり
preset-standard = 標準
preset-fast = 速い
units = 表示単位
units-ms = ミリ秒
units-frames = TETR.IOフレーム
units-jstris = Jstris
das = 横溜め時間（DAS）
arr = リピート間隔（ARR）
das-cut = DASカット
soft-drop-factor = ソフトドロップ速度
drop-guard = 誤ドロップ防止
handling-note = DASカットは、回転やミノ出現の直後にリピートを一時停止します。誤ドロップ防止は、ミノが自然に固定された直後のハードドロップを無視します。数値を選ぶと直接入力できます。
keep-charge = 方向転換時にDASを維持
initial-rotation = 先行回転（IRS）
initial-hold = 先行ホールド（IHS）
test-board = ここで試す
test-board-enter = この盤面を選ぶと試せます
test-board-leave = Escでスライダーに戻る
test-board-leave-pad = Startでスライダーに戻る
device = デバイス
device-keyboard = キーボード
device-pad = ゲームパッド
dead-zone = デッドゾーン
bindings-note = + でキーやボタンを追加します。登録済みのものを選ぶと解除します。
press-now = 入力待ち…
clash = { $input }は「{ $action }」にも割り当てられています
touch-style = 操作方法
touch-style-buttons = ボタン
touch-style-gestures = ジェスチャー
gestures-guide = ドラッグで移動とソフトドロップ。左半分か右半分をタップで回転、2本指タップで180°回転。下フリックでハードドロップ、上フリックでホールド。
touch-layout-note = ボタンをドラッグして動かせます。配置は縦画面と横画面で別々に保存されます。
touch-button = ボタン
touch-size = サイズ
touch-across = 左からの位置
touch-down = 上からの位置
effects-volume = 効果音の音量
music-volume = BGMの音量
music = BGM
each-in-turn = 順番に再生
name-next-piece = 次のミノを音で知らせる
theme = テーマ
theme-dark = ダーク
theme-light = ライト
theme-contrast = ハイコントラスト
palette = 配色
palette-standard = 標準
palette-protanopia = 1型色覚（赤）
palette-deuteranopia = 2型色覚（緑）
palette-tritanopia = 3型色覚（青）
patterns = ミノに模様を付ける
motion = アニメーション
motion-system = システムに従う
motion-full = すべて
motion-reduced = 控えめ
ui-scale = UIサイズ
vsync = 垂直同期
game-speed = ゲーム速度
game-speed-note = 速度を下げると次のゲームから適用され、記録は別に保存されます。
backup-note = バックアップは、設定、モード、記録、リプレイを1つにまとめたファイルです。読み込むと今のデータに追加され、何も削除されません。
export-backup = バックアップを保存
export-settings = 設定を書き出す
export-csv = 履歴をCSVで保存
import = バックアップ・設定の読込
link-base = リンクの先頭のアドレス
link-base-note = 空欄の場合、リンクはどのStackwellでも開けるコードだけになります。

## Notices

notice-cannot-open = 開けませんでした：{ $value }
notice-cannot-read = 読み込めなかったため、そのまま残しました：{ $value }
notice-cannot-save = 保存できませんでした。プレイは続けられます。{ $value }
notice-saved = 保存しました：{ $value }
notice-link-copied = リンクをコピーしました（{ $value }文字）。
notice-setting-ignored = 次の設定の代わりに初期値を使います：{ $value }
notice-settings-set-aside = 設定ファイルを読み込めなかったため、別名で残しました：{ $value }
notice-settings-imported = 設定を読み込みました。
notice-backup-merged = バックアップを統合しました。追加されたゲーム：{ $value }
notice-make-a-backup = ブラウザが空き容量の確保のために記録を消すことがあります。設定からバックアップできます。

## The web page shows these before the game has started, or after it has stopped.

page-loading = 読み込み中…
page-no-webgl = Stackwell には WebGL2 が必要ですが、このブラウザでは使用できません。ハードウェアアクセラレーションを有効にするか、別のブラウザをお試しください。
page-download-failed = ゲームをダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。
page-crashed = ゲームが停止しました。ページを再読み込みすると、続きからプレイできます。
