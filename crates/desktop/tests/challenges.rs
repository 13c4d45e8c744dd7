//! Challenges and daily games from the command line.

#[allow(dead_code, reason = "the other tests use the rest")]
mod shell;

use ackack_games::Challenge;
use serde_json::json;
use shell::Shell;

#[test]
fn each_listed_challenge_is_won_by_its_demonstration_and_not_by_doing_nothing() {
    let shell = Shell::new();
    let listed = shell.json("challenges --json");
    assert!(listed.as_array().unwrap().len() >= 20);
    for challenge in listed.as_array().unwrap() {
        let line =
            format!("run {} --challenge {}", challenge["game"].as_str().unwrap(), challenge["name"].as_str().unwrap());
        let (won, idle) = (shell.json(&format!("{line} --pilot")), shell.json(&line));
        assert_eq!(
            [&won["medal"], &idle["medal"], &challenge["best"]],
            [&json!("gold"), &json!(null), &json!(null)],
            "{line}"
        );
        assert!(won["count"].as_u64() >= challenge["medals"]["gold"].as_u64() && won["seconds"].as_f64() < Some(90.));
    }
    assert!(shell.names().is_empty() && shell.ok("challenges").lines().count() == 3 * Challenge::all().count());
}

#[test]
fn a_stored_medal_is_listed_only_if_its_replay_wins_it_fairly() {
    let (shell, challenge) = (Shell::new(), Challenge::all().next().unwrap());
    let (name, run) =
        (challenge.name, format!("run sabotage --challenge {} --pilot --record won.replay", challenge.name));
    let count = shell.json(&run)["count"].as_u64().unwrap();
    assert!(shell.ok("verify won.replay").contains(&format!("gold in {name}")));
    let bots = String::from_utf8(shell.read("won.replay")).unwrap();
    let fair = bots.replace("standing bot", "standing fair");
    for folder in ["results", "replays/auto"] {
        std::fs::create_dir_all(shell.0.path().join(folder)).unwrap();
    }
    for (claimed, replay, medal) in
        [(count, &fair, json!("gold")), (count + 1, &fair, json!(null)), (count, &bots, json!(null))]
    {
        let line = format!(
            "sabotage classic steerable=no challenge={name} {claimed} --- 2027-01-02 finished fair started 9 9 1 0 a b -"
        );
        shell.write("results/mine.txt", format!("ackack scores 2\n{line}\n"));
        shell.write("replays/auto/x_000000000000000a.replay", replay);
        assert_eq!(shell.json("challenges --json")[0]["medal"], medal);
        assert_eq!(shell.json("scores --json"), json!([]));
    }
}

#[test]
fn the_daily_game_is_that_of_the_utc_date_in_every_time_zone() {
    let shell = Shell::new();
    let today = || format!("daily-{}", jiff::Timestamp::now().strftime("%Y-%m-%d"));
    // At every hour, one of these has another date than UTC's.
    for zone in ["EAST-14", "WEST+12"] {
        let before = today();
        let printed = shell.command("run phantoms --challenge daily --pilot").env("TZ", zone).output().unwrap().stdout;
        let summary: serde_json::Value = serde_json::from_slice(&printed).unwrap();
        let name = summary["challenge"].as_str().unwrap();
        assert!([before, today()].contains(&name.to_owned()));
        assert_eq!(summary, shell.json(&format!("run phantoms --challenge {name} --pilot")));
        assert!((120.0..120.2).contains(&summary["seconds"].as_f64().unwrap()) && summary["over"] == true);
    }
}

#[test]
fn a_wrong_challenge_is_refused_with_the_cause() {
    let (shell, first) = (Shell::new(), Challenge::all().next().unwrap().name);
    shell.fails("run sabotage --challenge nonesuch", &format!("use {first}, "));
    shell.fails(&format!("run bomber --challenge {first}"), "is a challenge of sabotage");
    shell.fails("run bomber --challenge daily-2027-02-29", "must be like 2027-01-02");
    for other in ["--seed 1", "--rules fixed", "--set edition=1978", "--runs 2"] {
        shell.fails(&format!("run bomber --challenge daily {other}"), "cannot be used with");
    }
}
