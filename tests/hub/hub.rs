//! Starts a hub on loopback, and talks to it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

pub use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

pub const BINARY: &str = env!("CARGO_BIN_EXE_adjudicator");
/// How long a test waits for an outcome before it fails. It is several times the hub's longest timeout.
pub const PATIENCE: Duration = Duration::from_secs(120);
/// In a hub's environment: the bytes past which its allocations fail.
pub const MEMORY_CAP: &str = "MEMORY_CAP";

pub struct Hub {
    pub process: Child,
    pub client: Client,
    /// What it wrote on starting.
    pub printed: String,
    folder: TempDir,
    flags: Vec<String>,
    environment: Vec<(&'static str, String)>,
}

#[derive(Clone)]
pub struct Client {
    pub address: String,
    pub token: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub status: u16,
    pub body: Value,
}

impl Answer {
    pub fn code(&self) -> (u16, &str) {
        (self.status, self.body["code"].as_str().unwrap_or(""))
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{self:?}");
        self.body
    }
}

pub fn run(arguments: &[&str], data: &Path) -> Output {
    Command::new(BINARY).args(arguments).arg("--data").arg(data).output().unwrap()
}

/// Asks until the condition holds, and less often as time passes, so that a long wait costs little.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never came about that {what}");
        std::thread::sleep((began.elapsed() / 4).clamp(Duration::from_millis(5), Duration::from_millis(250)));
    }
}

/// Gives the first value, or the second when `LONG` is set, as it is by `tests/run long`.
pub fn scale<T>(quick: T, long: T) -> T {
    if std::env::var_os("LONG").is_some() { long } else { quick }
}

/// Where a server's log goes. Nextest shows it if the test fails, but `cargo test` would always show it.
pub fn log() -> Stdio {
    if std::env::var_os("NEXTEST").is_some() { Stdio::inherit() } else { Stdio::null() }
}

pub fn allow_many_files() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let most = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most }).unwrap();
    }
}

/// Players p1 and up, on a floor from a seed, with a window long enough that no test races it.
pub fn setup(players: usize) -> Value {
    let players: Vec<_> = (1..=players).map(|seat| json!({"name": format!("Player {seat}")})).collect();
    json!({"players": players, "floor": {"seed": 1}, "options": {"veto_seconds": 600}})
}

/// The same on a row of territories from a to f, with p1 at a and p2 at f.
pub fn row(tracking: &str) -> Value {
    let territories = Vec::from_iter(('a'..='f').map(|id| json!({"id": id})));
    let borders = ["ab", "bc", "cd", "de", "ef"].map(|ends| Vec::from_iter(ends.chars()));
    let mut setup = setup(2);
    setup["floor"] = json!({"territories": territories, "borders": borders});
    (setup["players"][0]["home"], setup["players"][1]["home"]) = ("a".into(), "f".into());
    setup["options"]["tracking"] = tracking.into();
    setup
}

pub fn claim(player: &str, territory: &str) -> Value {
    json!({"type": "claim", "player": player, "territory": territory})
}

pub fn fan_key(fan: usize) -> String {
    format!("the key of fan {fan:05}")
}

pub fn comment(text: &str) -> Value {
    json!({"type": "comment", "text": text})
}

pub fn propose(player: &str) -> Value {
    json!({"type": "propose", "player": player})
}

impl Hub {
    pub fn start() -> Self {
        Self::start_in(TempDir::new().unwrap())
    }

    pub fn start_in(folder: TempDir) -> Self {
        Self::start_with(folder, vec![])
    }

    pub fn start_with(folder: TempDir, flags: Vec<String>) -> Self {
        Self::start_under(vec![], folder, flags)
    }

    pub fn start_under(environment: Vec<(&'static str, String)>, folder: TempDir, flags: Vec<String>) -> Self {
        let (process, client, printed) = Self::launch(folder.path(), &flags, &environment);
        Self { process, client, printed, folder, flags, environment }
    }

    fn launch(data: &Path, flags: &[String], environment: &[(&str, String)]) -> (Child, Client, String) {
        let cap = environment.iter().find(|(name, _)| *name == MEMORY_CAP);
        let mut command = Command::new(if cap.is_some() { "prlimit" } else { BINARY });
        command
            .args(cap.into_iter().flat_map(|(_, bytes)| [format!("--data={bytes}"), BINARY.into()]))
            .args(["serve", "--listen", "127.0.0.1:0", "--data"])
            .arg(data)
            .args(flags)
            .envs(environment.iter().cloned())
            .stdout(Stdio::piped())
            .stderr(log());
        let mut process = command.spawn().unwrap();
        let (mut printed, mut output) = (String::new(), BufReader::new(process.stdout.take().unwrap()));
        while !printed.contains("/bench") && !printed.contains("/rescue") && output.read_line(&mut printed).unwrap() > 0
        {
        }
        let port = printed.split("://127.0.0.1:").nth(1).expect("the hub did not start");
        let address = format!("127.0.0.1:{}", port.split(['\n', '/']).next().unwrap());
        let token = std::fs::read_to_string(data.join("organiser.token")).unwrap().trim().to_owned();
        (process, Client { address, token: Some(token) }, printed)
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().to_owned()
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.client, self.printed) = Self::launch(self.folder.path(), &self.flags, &self.environment);
    }

    pub fn started_game(&self, setup: Value) -> String {
        let id =
            self.post("/api/games", &json!({"ruleset": "mornington", "title": "A test", "setup": setup})).ok()["id"]
                .clone();
        self.send(id.as_str().unwrap(), &json!({"type": "start"})).ok();
        id.as_str().unwrap().to_owned()
    }

    /// `who` is a role, or a player's id.
    pub fn card(&self, game: &str, who: &str) -> Value {
        let cards = self.get(&format!("/api/passes?game={game}")).ok();
        cards
            .as_array()
            .unwrap()
            .iter()
            .find(|card| card["grant"]["seat"] == who || card["grant"]["role"] == who)
            .unwrap()
            .clone()
    }

    pub fn join(&self, game: &str, who: &str) -> Client {
        self.with_token(self.post("/api/join", &json!({"code": self.card(game, who)["code"]})).ok()["token"].as_str())
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        self.kill();
    }
}

impl std::ops::Deref for Hub {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Client {
    pub fn with_token(&self, token: Option<&str>) -> Self {
        Self { address: self.address.clone(), token: token.map(str::to_owned) }
    }

    fn exchange(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<(u16, Vec<u8>), ureq::Error> {
        let mut request = ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let bearer = self.token.as_ref().map(|token| format!("Bearer {token}"));
        for (name, value) in headers.iter().copied().chain(bearer.as_deref().map(|bearer| ("Authorization", bearer))) {
            request = request.header(name, value);
        }
        let config =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).timeout_global(Some(PATIENCE));
        let mut response = config.build().new_agent().run(request.body(body)?)?;
        Ok((response.status().as_u16(), response.body_mut().with_config().read_to_vec()?))
    }

    #[track_caller]
    pub fn download(&self, path: &str, headers: &[(&str, &str)]) -> Vec<u8> {
        let (status, bytes) = self.exchange("GET", path, headers, b"").unwrap();
        assert_eq!(status, 200, "{}", String::from_utf8_lossy(&bytes));
        bytes
    }

    /// A body that is not JSON comes back as a string.
    pub fn try_call(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Answer, ureq::Error> {
        let (status, bytes) = self.exchange(method, path, headers, body)?;
        let body = serde_json::from_slice(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
        Ok(Answer { status, body })
    }

    pub fn call(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        self.try_call(method, path, &[], body).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.call("GET", path, b"")
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.call("POST", path, body.to_string().as_bytes())
    }

    pub fn put(&self, path: &str, body: &Value) -> Answer {
        self.call("PUT", path, body.to_string().as_bytes())
    }

    /// Presses the simulated button on that pin, after a delay in milliseconds.
    pub fn press(&self, pin: u8, delay: u64) {
        let edge = |low: bool, millis: u64| json!({"pin": pin, "low": low, "after_us": millis * 1000});
        self.post("/api/bench", &json!({"edges": [edge(true, delay), edge(false, delay + 80)]})).ok();
    }

    /// One of the pre-show checks.
    pub fn check(&self, id: &str) -> Value {
        self.get("/api/checks").ok().as_array().unwrap().iter().find(|check| check["id"] == id).unwrap().clone()
    }

    pub fn send(&self, game: &str, command: &Value) -> Answer {
        self.send_with(game, command, &[]).unwrap()
    }

    pub fn send_with(&self, game: &str, command: &Value, headers: &[(&str, &str)]) -> Result<Answer, ureq::Error> {
        self.try_call("POST", &format!("/api/games/{game}/commands"), headers, command.to_string().as_bytes())
    }

    pub fn send_keyed(&self, game: &str, command: &Value, key: &str) -> Answer {
        self.send_with(game, command, &[("Idempotency-Key", key)]).unwrap()
    }

    pub fn view(&self, game: &str) -> Value {
        self.get(&format!("/api/games/{game}")).ok()
    }

    pub fn state(&self, game: &str) -> Value {
        self.view(game)["state"].take()
    }

    /// Each with its `seq`.
    pub fn logged_comments(&self, game: &str) -> Vec<(u64, String)> {
        let entries = self.get(&format!("/api/games/{game}/export")).ok()["entries"].take();
        let comment = |entry: &Value| Some((entry["seq"].as_u64()?, entry["command"]["text"].as_str()?.to_owned()));
        entries.as_array().unwrap().iter().filter_map(comment).collect()
    }

    /// As the spectator with this number, who has no token.
    pub fn as_fan(&self, fan: usize, path: &str, body: &[u8]) -> Answer {
        let method = if body.is_empty() { "GET" } else { "POST" };
        self.with_token(None).try_call(method, path, &[("Fan", &fan_key(fan))], body).unwrap()
    }

    /// Spectators who follow the show, and have been sent its first message.
    pub fn crowd(&self, game: &str, size: usize) -> Vec<Socket> {
        allow_many_files();
        let join = |_| {
            let mut socket = self.listen(game, "greet=true");
            socket.say(r#"{"show": true}"#);
            socket.until(|message| message["type"] == "show");
            socket
        };
        (0..size).map(join).collect()
    }

    /// Requests with no token, each with a body of the usual limit that lacks its last byte.
    pub fn stalled_requests(&self, count: usize, padding: &str) -> Vec<TcpStream> {
        let head = format!("POST /api/join HTTP/1.1\r\nPadding: {padding}\r\nContent-Length: {}\r\n\r\n", 128 << 10);
        let request = head + &" ".repeat((128 << 10) - 1);
        let send = |_| {
            let mut phone = TcpStream::connect(&self.address).unwrap();
            std::io::Write::write_all(&mut phone, request.as_bytes()).map(|()| phone).unwrap()
        };
        (0..count).map(send).collect()
    }

    /// A socket that has said nothing.
    pub fn listen(&self, game: &str, query: &str) -> Socket {
        let (socket, _) = tungstenite::connect(format!("ws://{}/api/games/{game}/live?{query}", self.address)).unwrap();
        if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
        }
        Socket(socket)
    }

    /// A socket that has sent this client's token, and been given its view.
    pub fn attend(&self, game: &str, station: &str) -> Socket {
        let mut socket = self.listen(game, "greet=true");
        socket.say(&json!({"token": self.token, "station": station}).to_string());
        assert_eq!(socket.next()["type"], "view");
        socket
    }
}

pub struct Socket(WebSocket<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub fn say(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    pub fn cheer(&mut self, fan: usize, seat: &str) {
        self.say(&json!({"cheer": seat, "fan": fan_key(fan)}).to_string());
    }

    /// In one write, so that the hub cannot hang up in the middle.
    pub fn say_at_once(&mut self, texts: &[&str]) {
        texts.iter().for_each(|text| self.0.write(Message::text(*text)).unwrap());
        self.0.flush().unwrap();
    }

    /// Gives what the pong holds.
    pub fn ping(&mut self, bytes: &'static [u8]) -> Vec<u8> {
        self.0.send(Message::Ping(bytes.into())).unwrap();
        std::iter::repeat_with(|| self.0.read().unwrap()).find(Message::is_pong).unwrap().into_data().into()
    }

    pub fn beat(&mut self) -> Value {
        self.say("{}");
        self.until(|message| message["type"] == "beat")
    }

    #[track_caller]
    pub fn next(&mut self) -> Value {
        self.try_next().expect("the socket has closed, or is silent")
    }

    pub fn try_next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next()).find(wanted).unwrap()
    }
}
