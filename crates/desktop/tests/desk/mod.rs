//! A private X server, with the real program in a real window on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use ackack_apple2::{Rect, text};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, PropMode};
use x11rb::rust_connection::RustConnection;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    /// Ends it as the system would at log-out.
    pub fn terminate(&mut self) {
        assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", self.0.id())]).status().unwrap().success());
        self.wait_for_exit();
    }

    fn wait_for_exit(&mut self) {
        assert!(eventually("the program to end", 10, || self.0.try_wait().unwrap()).success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[track_caller]
pub fn eventually<T>(what: &str, seconds: u64, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed().as_secs() < seconds, "gave up waiting for {what}");
        sleep(Duration::from_millis(40));
    }
}

pub struct Desk {
    pub x: RustConnection,
    pub home: TempDir,
    /// The program's window.
    pub window: u32,
    pub program: Option<Running>,
    display: String,
    helpers: Vec<Running>,
}

impl Desk {
    pub fn new(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")]);
        let mut server =
            Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let x = x11rb::connect(Some(&display)).unwrap().0;
        let mut desk =
            Self { x, home: TempDir::new().unwrap(), window: 0, program: None, display, helpers: vec![server] };
        desk.helpers.push(Running(
            desk.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("openbox is installed"),
        ));
        eventually("the window manager", 20, || desk.has_window_manager().then_some(()));
        desk
    }

    fn has_window_manager(&self) -> bool {
        let name = self.x.intern_atom(false, b"_NET_SUPPORTING_WM_CHECK").unwrap().reply().unwrap().atom;
        self.x.get_property(false, self.x.setup().roots[0].root, name, 0_u32, 0, 1).unwrap().reply().unwrap().value_len
            > 0
    }

    /// The program's window, once it has the keyboard.
    pub fn active_window(&self) -> Option<u32> {
        let window = self.x.get_input_focus().ok()?.reply().ok()?.focus;
        let title = self.x.get_property(false, window, AtomEnum::WM_NAME, 0_u32, 0, 9).ok()?.reply().ok()?.value;
        (title == b"Ack-Ack").then_some(window)
    }

    /// A command that sees only this desk's display, sound server and home.
    pub fn command(&self, program: &str) -> Command {
        let (mut command, home) = (Command::new(program), self.home.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("ACKACK_HOME", home.join("ackack"));
        command.env("PULSE_SERVER", format!("unix:{}", home.join("sound").display()));
        command
    }

    pub fn start_sound_server(&self) -> Running {
        let socket = self.home.path().join("sound");
        let listener = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        _ = fs::remove_file(&socket);
        let mut server = self.command("pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink rate=48000",
            "-L",
            &listener,
        ]);
        let server = Running(server.stderr(Stdio::null()).spawn().expect("pulseaudio is installed"));
        eventually("the sound server", 20, || socket.exists().then_some(()));
        server
    }

    /// Starts the program, and does not wait for its window.
    pub fn spawn(&mut self, arguments: &str) {
        self.program = None;
        eventually("the last window to close", 20, || self.active_window().is_none().then_some(()));
        let mut command = self.command(env!("CARGO_BIN_EXE_ackack"));
        command.args(arguments.split_whitespace()).stderr(fs::File::create(self.home.path().join("stderr")).unwrap());
        self.program = Some(Running(command.spawn().unwrap()));
    }

    pub fn start(&mut self, arguments: &str) {
        self.spawn(arguments);
        self.window = eventually("a window", 20, || {
            self.wake_window_manager();
            self.active_window()
        });
    }

    /// Openbox can overlook a window that opens while it is starting, until some other event comes.
    fn wake_window_manager(&self) {
        let root = self.x.setup().roots[0].root;
        self.x.change_property(PropMode::REPLACE, root, AtomEnum::NOTICE, AtomEnum::STRING, 8, 0, &[]).unwrap();
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.home.path().join("stderr")).unwrap()
    }

    /// Runs xdotool. `W` stands for the program's window.
    pub fn xdo(&self, words: &str) {
        let words = words.split(' ').map(|word| if word == "W" { self.window.to_string() } else { word.into() });
        assert!(self.command("xdotool").args(words).status().expect("xdotool is installed").success());
    }

    pub fn press(&self, keys: &str) {
        self.xdo(&format!("key --delay 60 {keys}"));
    }

    pub fn size(&self) -> (i32, i32) {
        let geometry = self.x.get_geometry(self.window).unwrap().reply().unwrap();
        (geometry.width.into(), geometry.height.into())
    }

    /// Part of the window, as blue, green, red and a spare byte.
    pub fn pixels(&self, Rect { x, y, width, height }: Rect) -> Vec<[u8; 4]> {
        let image =
            self.x.get_image(ImageFormat::Z_PIXMAP, self.window, x as i16, y as i16, width as u16, height as u16, !0);
        image.unwrap().reply().map_or(Vec::new(), |image| image.data.as_chunks().0.into())
    }

    /// The picture in a window of the usual size, sampled back to 560x192. It is in the middle, or with
    /// gauges at the left.
    pub fn picture(&self, has_gauges: bool) -> Vec<[u8; 4]> {
        let pixels = self.pixels(Rect::new(if has_gauges { 4 } else { 80 }, 0, 960, 768));
        let sample = |at: usize| pixels.get((at / 560 * 4 + 2) * 960 + (at % 560 * 2 + 1) * 960 / 1120).copied();
        (0..560 * 192).map(|at| sample(at).unwrap_or_default()).collect()
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str, seconds: u64) {
        let shows = |picture: Vec<_>| [14, 12].into_iter().any(|advance| has_words(&picture, 560, (advance, 1), words));
        eventually(words, seconds, || [false, true].into_iter().any(|it| shows(self.picture(it))).then_some(()));
    }

    /// The same, for the strip under the picture.
    #[track_caller]
    pub fn wait_for_hint(&self, words: &str) {
        let strip = || self.pixels(Rect::new(0, 768, 1120, 80));
        eventually(words, 10, || has_words(&strip(), 1120, (12, 2), words).then_some(()));
    }

    pub fn wait_for_exit(&mut self) {
        self.program.as_mut().expect("it was started").wait_for_exit();
    }
}

/// Whether the words are there, light on dark or dark on light, with each character `advance` pixels
/// from the last and each row of dots `height` pixels high.
fn has_words(pixels: &[[u8; 4]], width: usize, (advance, height): (usize, usize), words: &str) -> bool {
    let lit: Vec<_> = pixels.iter().map(|[b, g, r, _]| *r.max(g).max(b) > 105).collect();
    let glyph_dots = |(place, character): (usize, char)| {
        (0..48)
            .map(move |dot| (dot / 6, dot % 6))
            .map(move |(y, x)| (y * height * width + advance * place + 2 * x, text::glyph(character)[y] >> x & 1 == 1))
    };
    let pattern: Vec<_> = words.chars().enumerate().flat_map(glyph_dots).collect();
    let matches = |start: usize, is_inverse| {
        pattern.iter().all(|&(at, is_ink)| lit.get(start + at) == Some(&(is_ink != is_inverse)))
    };
    (0..lit.len()).any(|start| matches(start, false) || matches(start, true))
}
