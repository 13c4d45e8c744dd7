//! The program as users meet it: the command line, and the window under Xvfb.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/desk/mod.rs"]
mod desk;

use std::process::Command;
use std::time::Instant;

fn main() {
    command_line();
    #[cfg(target_os = "linux")]
    window::measure();
}

/// Runs a command, and gives its output and the seconds that it took.
fn timed(folder: &tempfile::TempDir, line: &str) -> (String, f64) {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_ackack"))
        .args(line.split(' '))
        // The figures are for one core.
        .env("RAYON_NUM_THREADS", "1")
        .current_dir(folder)
        .output()
        .expect("it starts");
    assert!(output.status.success(), "{line}");
    (String::from_utf8_lossy(&output.stdout).into(), start.elapsed().as_secs_f64())
}

fn speed_of_run(folder: &tempfile::TempDir, games: &str) {
    let (lines, took) = timed(folder, &format!("run {games} --pilot --seed 555000"));
    let seconds = |line| serde_json::from_str::<serde_json::Value>(line).ok()?["seconds"].as_f64();
    println!("run {games}: {:.0} times real time", lines.lines().filter_map(seconds).sum::<f64>() / took);
}

fn command_line() {
    let folder = tempfile::tempdir().expect("a folder");
    for phase in [
        "sabotage --frames 1200",
        "sabotage --set level=5 --frames 3000",
        "sabotage --set level=5 --set start=bombers --frames 800",
        "phantoms --set level=5 --frames 620",
        "phantoms --set level=5 --set start=dogfight --frames 250",
        "bomber --frames 1200",
    ] {
        speed_of_run(&folder, &format!("{phase} --runs 4000"));
    }
    for game in ["sabotage --set invincible=yes", "phantoms --set invincible=yes", "bomber --set edition=1978"] {
        speed_of_run(&folder, &format!("{game} --frames 2000000"));
        timed(&folder, &format!("run {game} --pilot --frames 15000 --record a.replay"));
        for command in
            ["verify", "inspect --frame 15000", "export -o a.png", "export -o a.wav", "export -o a.gif --to 1500"]
        {
            println!("  {command} (15,000 frames): {:.0} ms", 1000. * timed(&folder, &format!("{command} a.replay")).1);
        }
    }
}

#[cfg(target_os = "linux")]
mod window {
    use std::fs;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use ackack_apple2::Rect;
    use ackack_games::{GameId, Input, Play, Setup};
    use x11rb::connection::Connection;
    use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
    use x11rb::protocol::xproto::MOTION_NOTIFY_EVENT;
    use x11rb::protocol::xtest::ConnectionExt;

    use crate::desk::Desk;

    const GAMES: [(&str, &str); 4] = [
        ("sabotage", "sabotage --set level=3 --set invincible=yes"),
        ("bombing", "phantoms --set invincible=yes"),
        ("dogfight", "phantoms --set invincible=yes --set start=dogfight"),
        ("bomber", "bomber"),
    ];

    pub fn measure() {
        if std::process::Command::new("Xvfb").arg("-help").output().is_err() {
            return println!("The window is not measured: that needs Xvfb, openbox, xdotool and PulseAudio.");
        }
        let mut desk = Desk::new("1400x900");
        let _sound = desk.start_sound_server();
        start_up(&mut desk, "nothing stored");
        skip_briefing(&desk);
        latency(&mut desk);
        GAMES.into_iter().for_each(|(name, game)| load(&mut desk, &format!("{name}, 1120x848"), game, "x"));
        load(&mut desk, "X-ray on bombing, 1120x848", GAMES[1].1, "1");
        load(&mut desk, "paused", GAMES[0].1, "Escape");
        saving(&mut desk);
        store_results(&desk, 10_000);
        start_up(&mut desk, "10,000 results stored");
        load(&mut desk, "bombing, with those results", GAMES[1].1, "x");

        let mut desk = Desk::new("3840x2160");
        skip_briefing(&desk);
        let _sound = desk.start_sound_server();
        GAMES.into_iter().for_each(|(name, game)| load(&mut desk, &format!("{name}, 3840x2160"), game, "F11"));
        lateness(&mut desk);
    }

    fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
        times.sort();
        times[times.len() * percent / 100]
    }

    /// A first dogfight would pause to explain itself.
    fn skip_briefing(desk: &Desk) {
        let folder = desk.home.path().join("ackack");
        fs::create_dir_all(&folder).expect("a folder");
        fs::write(folder.join("settings.toml"), "lessons_seen = 'first-dogfight'\n").expect("a file");
    }

    fn store_results(desk: &Desk, count: u64) {
        let line = |number: u64| {
            let (id, score) = (number.wrapping_mul(0x9e37_79b9_7f4a_7c15), number * 7919 % 3000);
            format!(
                "phantoms classic {score} ACE 2027-01-02 finished fair started 1050 44 {number} 0 {id:x} {id:x} -\n"
            )
        };
        let text = String::from("ackack scores 2\n") + &(1..=count).map(line).collect::<String>();
        fs::write(desk.home.path().join("ackack/results/1.txt"), text).expect("the folder is there");
    }

    fn start_up(desk: &mut Desk, name: &str) {
        let logo = Rect::new(400, 20, 100, 60);
        let once = |_| {
            desk.spawn("");
            let start = Instant::now();
            loop {
                desk.window = desk.active_window().unwrap_or(0);
                if desk.pixels(logo).iter().any(|pixel| pixel[2] > 100) {
                    return start.elapsed();
                }
                sleep(Duration::from_micros(500));
            }
        };
        println!("start to first screen, {name}, median of 15: {:.0?}", percentile((0..15).map(once).collect(), 50));
    }

    /// From moving the mouse to seeing the barrel move, in a Sabotage whose frames take about 42 ms.
    fn latency(desk: &mut Desk) {
        desk.start("play sabotage --set start=bombers --set invincible=yes --seed 0");
        let barrel = Rect::new(420, 628, 70, 4);
        let once = |round: u64| {
            sleep(Duration::from_millis(190 + round * 7 % 43));
            let (before, start) = (desk.pixels(barrel), Instant::now());
            let x = if round.is_multiple_of(2) { 540 } else { 660 };
            desk.x.xtest_fake_input(MOTION_NOTIFY_EVENT, 0, 0, 0_u32, x, 300, 0).expect("XTEST works");
            while desk.pixels(barrel) == before && start.elapsed().as_secs() < 1 {
                sleep(Duration::from_micros(300));
            }
            start.elapsed()
        };
        println!(
            "input to changed pixel, 95th percentile of 60: {:.1?}",
            percentile((0..62).map(once).skip(2).collect(), 95)
        );
    }

    /// When each of the next frames reaches the X server.
    fn arrivals(desk: &Desk, frames: usize) -> Vec<Duration> {
        desk.x.damage_query_version(1, 1).expect("DAMAGE works");
        let (id, start, mut seen) = (desk.x.generate_id().expect("an id"), Instant::now(), Vec::new());
        desk.x.damage_create(id, desk.window, ReportLevel::RAW_RECTANGLES).expect("DAMAGE works");
        desk.x.flush().expect("the server is there");
        while seen.len() < frames {
            // A frame comes as several bands, close together.
            let is_damage = matches!(desk.x.wait_for_event(), Ok(x11rb::protocol::Event::DamageNotify(_)));
            if is_damage && seen.last().is_none_or(|&last| start.elapsed() > last + Duration::from_millis(15)) {
                seen.push(start.elapsed());
            }
        }
        desk.x.damage_destroy(id).expect("DAMAGE works");
        seen
    }

    /// Plays on from an hour in which the paddle moved in every frame, through two saves.
    fn saving(desk: &mut Desk) {
        let moves: String = (1..=108_000).map(|frame| format!("{frame} paddle={}\n", frame * 7 % 256)).collect();
        let path = desk.home.path().join("hour.replay");
        fs::write(&path, format!("ackack replay 1\ngame bomber\nset edition=1978\n{moves}108000 end")).expect("a file");
        desk.start(&format!("watch {}", path.display()));
        sleep(Duration::from_secs(1));
        desk.press("End t");
        sleep(Duration::from_secs(4));
        let longest = arrivals(desk, 600).windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or_default();
        println!("playing on from an hour, in frames of 33 ms: the longest of 600 took {longest:.1?}");
    }

    /// When each frame of a bombing run reaches the X server, against when the game has it due.
    fn lateness(desk: &mut Desk) {
        const FRAMES: usize = 400;
        let setup = Setup::new(GameId::Phantoms).with("invincible", "yes").expect("it is an option");
        let mut play = Play::new(setup);
        let due: Vec<_> = (0..600).map(|_| (play.step(Input::default(), &mut ()), play.time()).1.duration()).collect();

        desk.start("play phantoms --set invincible=yes");
        desk.press("F11");
        sleep(Duration::from_secs(5));
        let seen = arrivals(desk, FRAMES + 2);
        // The first report is of the whole window, and may hide part of the next. Which frame
        // follows is found by the best fit.
        let spread = |due: &[Duration]| {
            let delays = due.iter().zip(&seen[2..]).map(|(due, seen)| due.as_secs_f64() - seen.as_secs_f64());
            delays.clone().fold(f64::MIN, f64::max) - delays.fold(f64::MAX, f64::min)
        };
        let worst = due.windows(FRAMES).map(spread).fold(f64::MAX, f64::min);
        println!("bombing, 3840x2160: the latest of {FRAMES} frames is {:.1} ms behind the earliest", 1000. * worst);
    }

    /// The share of a core and the memory that the program uses, with the button held.
    fn load(desk: &mut Desk, name: &str, game: &str, key: &str) {
        const SPAN: Duration = Duration::from_secs(10);
        desk.start(&format!("play {game}"));
        desk.press(key);
        desk.xdo(if key == "Escape" { "mousemove 0 0" } else { "mousemove --window W 500 300 mousedown 1" });
        sleep(Duration::from_secs(4));
        let process = format!("/proc/{}", desk.program.as_ref().expect("it is running").0.id());
        // The process's own clock counts the threads that saved and have ended.
        let busy = || -> u64 {
            let stat = fs::read_to_string(format!("{process}/stat")).unwrap_or_default();
            stat.split(' ').skip(13).take(2).filter_map(|hundredths| hundredths.parse::<u64>().ok()).sum()
        };
        let before = busy();
        sleep(SPAN);
        let share = busy().saturating_sub(before) as f64 / SPAN.as_secs_f64();
        let status = fs::read_to_string(format!("{process}/status")).unwrap_or_default();
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse::<f64>().ok());
        println!("{name}: {share:.1}% of a core, {:.1} MB", kilobytes.unwrap_or(0.) / 1000.);
        desk.xdo("mouseup 1");
    }
}
