//! Good inputs for each reader, for a fuzzer to start from.

use futures_lite::future::block_on;
use stackwell_coach::fumen;
use stackwell_engine::{
    Command, Edit, Start,
    fields::Word,
    mode::{self, Mode},
    script,
    timeline::{
        Ending, Position, Record, Setup,
        envelope::{self, Kind},
        link::{self, Shared},
    },
    versus::{Match, Opponent},
};
use stackwell_puzzles::Theme;

const PENTOMINOES: &str = include_str!("../../../assets/modes/examples/pentominoes.toml");

fn bytes<T: Into<Vec<u8>>>(texts: impl IntoIterator<Item = T>) -> Vec<Vec<u8>> {
    texts.into_iter().map(Into::into).collect()
}

fn start() -> Start {
    let board = vec!["####......".into(), "###...####".into(), "####.#####".into()];
    Start { board, queue: "TIO".into(), hold: Some('S'), incoming: vec![2], ..Start::default() }
}

fn played(mode: &Mode, start: Start) -> Record {
    let mut record = Record::new(Setup { start, ..Setup::new(mode, 1) });
    let mut play = record.setup.begin(mode).unwrap();
    let inputs = match mode.rules() {
        Some(_) => "cw +left wait:200 -left hold attack:3 hard next sonic garbage:1:2 hard",
        None => "wait:4000 grab:2:2 move:3:4 release",
    };
    script::play(inputs, &mut play, &mut record).unwrap();
    let paint = Edit::Paint { x: 1, y: 5, mark: b'#' };
    for edit in [paint, Edit::Queue("TO".into()), Edit::Hold(Some('I')), Edit::Mirror, Edit::Feed { rows: 2 }] {
        record.give(&mut *play, Command::Edit(edit));
    }
    record.ending = Ending::of(&*play);
    record
}

fn pentominoes() -> Mode {
    Mode::parse("five.toml", PENTOMINOES.as_bytes(), &mode::NoLibrary).unwrap()
}

fn records() -> Vec<Record> {
    let mut round = played(&mode::built_in("versus").unwrap(), start());
    round.setup.terms.versus = Some(Match { opponent: Opponent::Level(3), first_to: 2, handicap: 0, wins: [1, 0] });
    round.opponent = Some(round.clone().into());
    mode::all_built_in()
        .cloned()
        .chain([pentominoes()])
        .map(|mode| played(&mode, Start::default()))
        .chain([round])
        .collect()
}

fn position_body() -> Vec<u8> {
    envelope::encode(&Position::new(start()))
}

pub fn modes() -> Vec<Vec<u8>> {
    bytes(mode::all_built_in().map(Mode::to_toml).chain([PENTOMINOES.into()]))
}

pub fn replays() -> Vec<Vec<u8>> {
    records().iter().map(|record| envelope::open(Kind::Replay, &record.to_bytes()).unwrap()).collect()
}

pub fn links() -> Vec<Vec<u8>> {
    let shared = [
        Shared::Replay(records().remove(0).into()),
        Shared::Position(Position::new(start()).into()),
        Shared::Mode(mode::built_in("rush").unwrap().into()),
    ];
    let custom = Position { mode: pentominoes().reference(), ..Position::new(Start::default()) };
    let links = shared.iter().map(|shared| link::to_text("https://example.org/%20", shared).into());
    links.chain([position_body(), envelope::encode(&custom)]).collect()
}

pub fn puzzles() -> Vec<Vec<u8>> {
    let body = |&theme: &Theme| {
        let puzzle = block_on(stackwell_puzzles::make(1, Some(theme), 900));
        envelope::open(Kind::Position, &puzzle.to_bytes()).unwrap()
    };
    Theme::ALL.iter().map(body).collect()
}

pub fn backups() -> Vec<Vec<u8>> {
    let backup = |replay: Vec<u8>| {
        envelope::encode(&vec![
            ("settings.toml", b"format = 1".to_vec()),
            ("modes/mine.toml", b"extends = 'zen'".to_vec()),
            ("positions/000000000001-0.position", position_body()),
            ("puzzles.json", include_bytes!("../../../tests/samples/puzzles-1.json").to_vec()),
            ("unfinished/a.journal", replay.clone()),
            ("games/a.replay", replay),
        ])
    };
    replays().into_iter().step_by(2).map(backup).collect()
}

pub fn fumens() -> Vec<Vec<u8>> {
    let record = records().remove(0);
    let game = fumen::of_game(&record, &record.setup.mode.resolve().unwrap()).unwrap();
    let quiz = fumen::Page::new(fumen::Field::from_rows(&start().board).unwrap(), None, "#Q=[S](T)IO; 井");
    bytes([game, format!("https://example.org/?{}", fumen::encode(&[quiz.clone(), quiz]).replace('@', "%40"))])
}

pub fn patterns() -> Vec<Vec<u8>> {
    bytes(["*p7", "I,*p4", "[SZO]p2, [^T]!", "tiol", "'T,*p2' # one\nI,[^I]p2;#Q=[S](Z)*"])
}

pub fn boards() -> Vec<Vec<u8>> {
    bytes(["######..../######....", "4 # -p *p7 -H avoid\r\nXXXXXX____ # a remark\nXXXXXX____\n"])
}

pub fn bot_messages() -> Vec<Vec<u8>> {
    let placement = r#"{"location":{"type":"J","orientation":"north","x":4,"y":0},"spin":"none"}"#;
    let row = r#"["G","G",null,null,null,null,null,null,"G","G"]"#;
    let session = format!(
        r#"{{"type":"rules"}}
{{"type":"start","hold":"T","queue":["J","I"],"combo":1,"back_to_back":true,"board":[{row},{row}]}}
{{"type":"suggest"}}
{{"type":"play","move":{placement}}}
{{"type":"new_piece","piece":"O"}}
{{"type":"suggest"}}
{{"type":"stop"}}"#
    );
    bytes([session, format!(r#"{{"type":"suggestion","moves":[{placement}]}}"#)])
}

pub fn simulate_lines() -> Vec<Vec<u8>> {
    bytes([
        r####"{"gravity":false,"queue":"IT","hold":"O","board":["###....###"],"inputs":"hard next attack:2 garbage:1:3 sonic"}"####,
        r#"{"mode":"master","seed":5,"level":300,"das":90,"arr":0,"inputs":"+left wait:900 -left 180 +soft"}"#,
        r#"{"rotation":"srs+","piece":{"kind":"T","facing":"0","cells":[[0,0],[1,0],[2,0],[1,1]]},"inputs":"cw"}"#,
        r#"{"mode":"dig","options":{"garbage.rows":10,"board.width":6},"inputs":"hold ccw hard"}"#,
        r#"{"mode":"conveyor","queue":"WYC","inputs":"wait:4000 grab:2:2 move:3:4 release"}"#,
    ])
}

pub fn skins() -> Vec<Vec<u8>> {
    vec![include_bytes!("../../../tests/samples/skin-1.png").into()]
}

pub fn tetrio_replays() -> Vec<Vec<u8>> {
    let key = |frame, key| format!(r#"{{"frame":{frame},"type":"keydown","data":{{"key":"{key}","subframe":0.5}}}}"#);
    let keys = [key(1, "moveLeft"), key(9, "rotateCW"), key(12, "softDrop"), key(90, "hold"), key(95, "hardDrop")];
    let old_layout = format!(
        r#"{{"gametype":"blitz","data":{{"events":[{{"frame":0,"type":"full","data":{{"options":{{"version":15,"seed":7,
        "levels":true,"gbase":0.65,"boardwidth":10,"boardheight":20,"g":0.02,"locktime":30,"garbagecap":8}},
        "game":{{"handling":{{"das":7.2,"arr":0.1,"dcd":1,"sdf":5,"safelock":true}}}}}}}},{},{{"frame":200,"type":"end",
        "data":{{"export":{{"stats":{{"piecesplaced":3,"lines":0,"score":9}},"game":{{"board":[[null,"i"]]}}}}}}}}]}}}}"#,
        keys.join(",")
    );
    bytes([include_str!("../../../tests/samples/made-up.ttrm"), &old_layout])
}
