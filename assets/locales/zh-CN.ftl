# Stackwell's words in Simplified Chinese. This translation of en.ftl is model-made.
# font: Noto Sans CJK SC

language-name = 简体中文

## Screens

screen-title = 主菜单
screen-modes = 模式
screen-custom = 自定义游戏
screen-countdown = 准备
screen-playing = 游戏中
screen-paused = 已暂停
screen-over = 游戏结束
screen-replay = 回放
screen-share = 接着玩或分享
screen-open = 打开链接或文件
screen-records = 纪录
screen-progress = 成绩趋势
screen-history = 历史记录
screen-unfinished = 未完成的游戏
screen-settings = 设置
screen-handling = 操作手感
screen-bindings = 键位与手柄
screen-touch = 触屏
screen-touch-layout = 位置与大小
screen-sound = 声音
screen-display = 显示与无障碍
screen-data = 备份与导出

## Buttons and small words

play = 开始游戏
pause = 暂停
resume = 继续
continue = 继续游戏
daily = 每日挑战
restart = 重新开始
retry = 再来一局
menu = 菜单
end-game = 结束本局
quit = 退出
back = 返回
watch = 观看
copy-link = 复制链接
save-file = 保存为文件
delete = 删除
reset = 恢复默认
confirm = 再按一次确认
on = 开
off = 关
instant = 瞬间
page = 页码

## Modes

group-modern = 现代
group-retro = 主机与街机
group-simple = 简约
group-other = 另类玩法
group-custom = 我的模式
mode-marathon = 马拉松
about-marathon = 方块越落越快，消除150行即可通关。
mode-sprint = 竞速
about-sprint = 以最快速度消除目标行数。
mode-ultra = 限时打分
about-ultra = 在两分钟内尽可能多得分。
mode-dig = 挖掘
about-dig = 以最快速度挖穿垃圾行。
mode-zen = 禅
about-zen = 没有终点，随心慢玩。堆到顶也只会清空场地。
mode-classic = 经典
about-classic = 逐帧还原1989年的主机规则。
mode-master = 大师
about-master = 街机规则：闯过20G，冲上999级，挑战段位。
mode-paper = 白纸
about-paper = 一张白纸，每秒下落一格。方块落底后仍可平移。
mode-rush = 疾速
about-rush = 每一块都比上一块落得更快。
mode-tower = 高塔
about-tower = 25行高的场地，网格一览无余。
mode-wide = 宽场
about-wide = 18列宽，6种方块。
mode-conveyor = 传送带
about-conveyor = 在传送带之间拖动方块，让四个同色相连。
your-best = 个人最佳：{ $value }
race-best = 挑战个人最佳
terms-slowed = { $value }%速度
terms-played-on = 中途接手

## A mode's options

option-goal-lines = 目标
choice-goal-lines-0 = 无尽
unit-goal-lines = { $value }行
option-goal-seconds = 时间限制
choice-goal-seconds-0 = 无
unit-goal-seconds = { $value }秒
option-levels-start = 起始等级
unit-levels-start = { $value }级
option-kicks = 旋转系统
choice-kicks-srs = SRS
choice-kicks-srs-plus = SRS+
choice-kicks-ars = 街机
choice-kicks-none = 无踢墙
option-garbage-rows = 垃圾行
choice-garbage-rows-0 = 无
unit-garbage-rows = { $value }行
option-gravity-row-ticks = 重力
choice-gravity-row-ticks-0 = 无重力
unit-gravity-row-ticks = 每格{ $value } ms
option-pace = 节奏
choice-pace-relaxed = 悠闲
choice-pace-fast = 快速
choice-pace-challenge = 挑战
option-board-width = 宽度
option-board-height = 高度
option-locking-delay = 锁定延迟
unit-locking-delay = { $value } ms
option-previews = 预览块数
option-hold = 暂存
choice-hold-true = 开
choice-hold-false = 关
option-ghost = 落点影子
choice-ghost-on = 开
choice-ghost-off = 关
option-randomizer = 出块方式
choice-randomizer-bag = 包随机
choice-randomizer-uniform = 纯随机
choice-randomizer-history = 街机
choice-randomizer-nes = 主机
custom-base = 基础模式
custom-unchanged = 不变
custom-name = 名称
custom-unnamed = 我的模式
custom-save = 保存
custom-play = 保存并开始

## The HUD

hold = 暂存
next = 下一块
rival = 幽灵
figure-score = 分数
figure-level = 等级
figure-lines = 行数
figure-time = 时间
figure-exact-time = 时间
figure-time-left = 剩余时间
figure-lines-left = 剩余行数
figure-garbage-left = 剩余垃圾
figure-pieces = 块数
figure-pieces-per-second = 块/秒
figure-keys-per-piece = 按键/块
figure-quad-rate = 消四率
figure-drought = 缺I块数
figure-grade = 段位
figure-fall-time = 下落时间
figure-accuracy = 准确率
figure-splits = 分段用时
figure-sections = 区段
figure-piece-counts = 方块统计
callout-lines-1 = 消一
callout-lines-2 = 消二
callout-lines-3 = 消三
callout-lines-4 = 消四
callout-lines-5 = 消五
callout-spin-mini = 迷你T旋
callout-spin-full = T旋
callout-perfect-clear = 全消
callout-back-to-back = B2B
callout-combo = { $value }连击
callout-level = 等级 { $value }
lane-opens-in = 此通道{ $value }秒后开启
conveyor-lesson = 拖动方块，让四个同色相连。白色可搭配任意颜色。别让中间的通道堆满。
spoken-standing = 得分{ $score }，已消除{ $lines }行。

## Results and records

outcome-won = 挑战成功！
outcome-lost = 游戏结束
outcome-resigned = 已结束本局
new-best = 新纪录
accuracy-needed = 准确率达到{ $value }%才能获胜
chart-this-run = 本局
chart-best = 个人最佳
total-games = 局数
total-time = 游戏时长
hours-and-minutes = { $hours }小时{ $minutes }分
bests = 最佳纪录
games-charted = { $count }局的趋势
no-games-yet = 完成一局后，成绩和回放会显示在这里。
no-unfinished-games = 没有未完成的游戏。
unfinished-note = 打开后会暂停在你上次离开的位置。

## Replays and sharing

scrubber = 回放进度
step-back = 上一块
step-on = 下一块
play-on = 从这里接着玩
race = 挑战这一局
gif-from = 起点
gif-to = 终点
save-gif = 保存GIF
paste-link = 在此粘贴链接或代码
open-link = 打开
open-file = 选择文件
open-file-note = 可打开模式、回放、设置或备份。也可以把文件拖到此窗口。

## Actions

action-left = 左移
action-right = 右移
action-soft = 软降
action-hard = 硬降
action-cw = 顺时针旋转
action-ccw = 逆时针旋转
action-180 = 180°旋转
action-hold = 暂存
action-undo = 撤销
action-up = 光标上移
action-down = 光标下移
action-grab = 抓取/放下
action-pause = 暂停
action-restart = 长按重开
action-inspector = 网格查看器
action-mute = 静音
action-fullscreen = 全屏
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
pad-dpad-up = 十字键↑
pad-dpad-down = 十字键↓
pad-dpad-left = 十字键←
pad-dpad-right = 十字键→
pad-stick-up = 摇杆↑
pad-stick-down = 摇杆↓
pad-stick-left = 摇杆←
pad-stick-right = 摇杆→

## Settings

language = 语言
as-the-system = 跟随系统
unit-ms = { $value } ms
unit-frames = { $value } F
unit-seconds = { $value }秒
unit-percent = { $value }%
unit-times = { $value }倍
unit-plain = { $value }
preset-relaxed = 舒缓
preset-standard = 标准
preset-fast = 快速
units = 显示单位
units-ms = 毫秒
units-frames = TETR.IO帧
units-jstris = Jstris
das = 自动移动延迟（DAS）
arr = 自动移动间隔（ARR）
das-cut = DAS打断
soft-drop-factor = 软降速度
drop-guard = 防误硬降
handling-note = DAS打断会在旋转或新方块出现后暂缓自动移动。防误硬降会忽略方块自动锁定后紧接着的硬降。选中数值即可直接输入。
keep-charge = 换向时保留DAS
initial-rotation = 提前旋转（IRS）
initial-hold = 提前暂存（IHS）
test-board = 在此试手感
test-board-enter = 选中此场地即可试玩
test-board-leave = 按Esc返回滑块
test-board-leave-pad = 按Start返回滑块
device = 设备
device-keyboard = 键盘
device-pad = 手柄
dead-zone = 摇杆死区
bindings-note = 选择 + 可添加按键，选择已有按键可将其移除。
press-now = 请按键…
clash = { $input }也已绑定到“{ $action }”
touch-style = 操作方式
touch-style-buttons = 按钮
touch-style-gestures = 手势
gestures-guide = 拖动可移动或软降。点按左半屏或右半屏旋转，双指点按旋转180°。快速下滑硬降，快速上滑暂存。
touch-layout-note = 拖动按钮即可调整位置。竖屏和横屏的布局分别保存。
touch-button = 按钮
touch-size = 大小
touch-across = 水平位置
touch-down = 垂直位置
effects-volume = 音效音量
music-volume = 音乐音量
music = 音乐
each-in-turn = 轮流播放
name-next-piece = 用声音提示下一块
theme = 主题
theme-dark = 深色
theme-light = 浅色
theme-contrast = 高对比度
palette = 配色
palette-standard = 标准
palette-protanopia = 红色盲
palette-deuteranopia = 绿色盲
palette-tritanopia = 蓝色盲
patterns = 为每种方块添加图案
motion = 动态效果
motion-system = 跟随系统
motion-full = 完整
motion-reduced = 减弱
ui-scale = 界面大小
vsync = 垂直同步
game-speed = 游戏速度
game-speed-note = 减速从下一局开始生效，纪录单独计算。
backup-note = 备份是一个包含设置、模式、纪录和回放的文件。导入后会与现有数据合并，不会删除任何内容。
export-backup = 保存备份
export-settings = 导出设置
export-csv = 导出历史为CSV
import = 导入备份或设置
link-base = 链接的前缀地址
link-base-note = 留空时，链接只是一串代码，任何Stackwell都能打开。

## Notices

notice-cannot-open = 无法打开：{ $value }
notice-cannot-read = 无法读取，已保持原样：{ $value }
notice-cannot-save = 无法保存，但可以继续游戏。{ $value }
notice-saved = 已保存：{ $value }
notice-link-copied = 链接已复制（{ $value }个字符）。
notice-setting-ignored = 以下设置已改用默认值：{ $value }
notice-settings-set-aside = 无法读取设置文件，已将其保留为：{ $value }
notice-settings-imported = 设置已导入。
notice-backup-merged = 备份已合并。新增局数：{ $value }
notice-make-a-backup = 浏览器可能会为释放空间而清除你的纪录。可在设置中备份。

## The web page shows these before the game has started, or after it has stopped.

page-loading = 加载中…
page-no-webgl = Stackwell 需要 WebGL2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换用其他浏览器。
page-download-failed = 无法下载游戏。请检查网络连接并刷新页面。
page-crashed = 游戏已停止。刷新页面即可从中断处继续。
