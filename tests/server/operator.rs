//! What an operator sees and does.

use std::fs;

use stackwell_engine::Command;
use stackwell_net::{
    Code, Connection,
    protocol::{Denial, Leaderboard, Request, RoomRequest, ToClient},
};

use crate::{guest::*, process::*, ranked};

#[test]
fn a_report_leads_to_a_replay_a_new_name_a_ban_and_a_deletion_while_the_player_is_connected() {
    let database = Database::new();
    let node = database.serve(&[]);
    let mut guests = ["Ann", "100%_rude"].map(|name| Guest::new(node.address, name));
    gather(&mut guests, options(1));
    guests[0].ask_room(RoomRequest::Start);
    until_all(&mut guests, Guest::is_seated);
    guests[0].give(Command::Resign);
    until_all(&mut guests, |guest| guest.results.len() == 1);
    let (rude, round) = (guests[1].id(), guests[0].results[0].id);
    guests[0].ask_room(RoomRequest::Report(rude));
    until(&mut guests, |guests| guests[0].heard.contains(&ToClient::Reported));

    let reports = database.admin(&["reports"]);
    assert_eq!([&reports[0]["name"], &reports[0]["round"]], ["100%_rude", round.to_string().as_str()]);
    let file = database.folder.path().join("reported.replay");
    database.admin(&["replay", &round.to_string(), file.to_str().unwrap()]);
    assert!(stackwell().args(["replay", "verify"]).arg(file).output().unwrap().status.success());
    assert_eq!(database.admin(&["players", "%"]).len(), 1);

    let id = rude.to_string();
    database.admin(&["rename", &id, "Polite"]);
    until_all(&mut guests, |guest| guest.room().state.member(rude).unwrap().name == "Polite");
    database.admin(&["ban", &id]);
    until(&mut guests, |guests| guests[1].client.connection() == Connection::Ended(Denial::Banned));
    database.admin(&["unban", &id]);
    assert_eq!(Guest::new(node.address, "100%_rude").answer_to(Request::ListRooms), ToClient::Rooms(Vec::new()));

    database.admin(&["delete", &id]);
    let ToClient::Replay(_, seats) = guests[0].answer_to(Request::GetReplay(round)) else { panic!() };
    assert_eq!([seats[0].name.as_str(), seats[1].name.as_str()], ["Ann", ""]);
    assert_eq!((database.admin(&["players"]).len(), database.admin(&["reports"]).len()), (1, 0));
    assert!(String::from_utf8_lossy(&database.try_admin(&["ban", &id]).stderr).contains("there is no player"));
}

#[test]
fn a_backup_of_a_running_server_serves_the_same_players_and_holds_no_token() {
    let database = Database::sqlite();
    let node = database.serve(&[]);
    let mut guests = ["Ann", "Bo"].map(|name| Guest::new(node.address, name));
    let code = gather(&mut guests, options(1));
    let copy = Database::sqlite();
    assert!(String::from_utf8_lossy(&copy.try_admin(&["players"]).stderr).contains("there is no database"));
    database.admin(&["backup", &copy.url]);
    assert!(!database.try_admin(&["backup", &copy.url]).status.success());
    assert!(!fs::read(&copy.url).unwrap().windows(32).any(|bytes| bytes == token("Ann").0));

    let restored = copy.serve(&[]);
    let mut ann = [Guest::new(restored.address, "Ann")];
    ann[0].ask(Request::Join(code));
    until_all(&mut ann, |guest| guest.client.room().is_some());
    assert_eq!(ann[0].room().state.host, Some(guests[0].id()));
}

#[test]
fn the_first_version_of_the_database_opens_whole() {
    let database = Database::sqlite();
    fs::write(&database.url, include_bytes!("../samples/server-1.sqlite")).unwrap();
    let node = database.serve(&[]);
    let mut ann = Guest::new(node.address, "Ann");
    assert_eq!(ranked::leaders(&mut ann, Leaderboard::Rating), ranked::first_ratings());
    let [(_, stackwell_net::protocol::Feat::Run(round, summary))] = ranked::leaders(&mut ann, Leaderboard::Sprint)[..]
    else {
        panic!()
    };
    assert!(summary.lines >= 40);
    assert!(matches!(ann.answer_to(Request::GetReplay(round)), ToClient::Replay(..)));
    ann.ask(Request::Join(Code::parse("BCD234").unwrap()));
    until_all(std::slice::from_mut(&mut ann), |guest| guest.client.room().is_some());
    assert_eq!(ann.room().state.member(ann.id()).unwrap().matches_won, 1);
}

#[test]
fn the_web_build_is_served_compressed_and_marked_and_metrics_are_not_public() {
    let database = Database::new();
    let web = database.folder.path().join("web");
    fs::create_dir(&web).unwrap();
    fs::write(web.join("index.html"), "<body>").unwrap();
    fs::write(web.join("game.wasm"), [0; 100_000]).unwrap();
    fs::write(web.join("game.wasm.br"), "packed").unwrap();
    fs::write(database.folder.path().join("secret"), "secret").unwrap();
    let node = database.serve(&["--web", web.to_str().unwrap()]);
    let get = |path, headers| get(node.address, path, headers);
    assert!(get("/", "").ends_with("<body data-has-server>"));
    assert!(get("/game.wasm", "Accept-Encoding: br\r\n").ends_with("packed"));
    let zipped = get("/game.wasm", "Accept-Encoding: gzip\r\n");
    assert!(zipped.contains("content-encoding: gzip") && zipped.contains("application/wasm") && zipped.len() < 5000);
    assert!(get("/health", "").ends_with("ok\n"));
    for hidden in ["/metrics", "/../secret", "/%2e%2e/secret"] {
        assert!(get(hidden, "").contains(" 404 "), "{hidden}");
    }
}

#[test]
fn a_server_that_cannot_start_says_why_and_keeps_its_password() {
    let database = Database::sqlite();
    let node = database.serve(&[]);
    let not_a_database = database.folder.path().join("notes.txt");
    fs::write(&not_a_database, "These are my notes, and they are long enough to be taken for a header.".repeat(9))
        .unwrap();
    let nowhere = format!("postgres://me:hunter2@127.0.0.1:{}/db", free_port());
    for (arguments, cause) in [
        (vec!["--database", &database.url, "--listen", &node.address.to_string()], "cannot listen on"),
        (vec!["--database", not_a_database.to_str().unwrap(), "--listen", "0"], "not a database"),
        (vec!["--database", &nowhere, "--listen", "0"], "PostgreSQL does not answer"),
        (vec!["--database", &database.url, "--web", "nowhere"], "no index.html"),
        (vec!["--database", &database.url, "--tls-cert", "a.pem", "--tls-key", "b.pem"], "a.pem"),
        (vec!["--database", &database.url, "--tls-cert", "README.md", "--tls-key", "b.pem"], "holds no certificate"),
    ] {
        let output = stackwell().arg("serve").args(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn a_stop_lets_the_round_finish_and_the_room_is_there_after_the_restart() {
    let database = Database::new();
    let mut node = database.serve(&[]);
    let mut guests = ["Ann", "Bo"].map(|name| Guest::new(node.address, name));
    gather(&mut guests, options(2));
    guests[0].ask_room(RoomRequest::Start);
    until_all(&mut guests, Guest::is_playing);
    node.signal("TERM");
    pass(&mut guests, 1000);
    assert!(get(node.address, "/health", "").contains(" 503 "));
    guests[1].give(Command::Resign);
    until_all(&mut guests, |guest| guest.results.len() == 1);
    until_all(&mut guests, |guest| guest.client.connection() == Connection::Reconnecting);
    assert!(node.process.wait().unwrap().success());

    let _restarted = database.serve_on(node.address.port(), &[]);
    until_all(&mut guests, |guest| guest.client.connection() == Connection::Connected && guest.room().away.is_empty());
    pass(&mut guests, 500);
    assert_eq!(guests[1].room().state.members.iter().map(|member| member.wins).collect::<Vec<_>>(), [1, 0]);
}
