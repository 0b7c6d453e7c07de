//! A stand-in for OBS that follows obs-websocket's `docs/generated/protocol.md`, and its operator's own client.

use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use base64::Engine;
use parking_lot::{Mutex, MutexGuard};
use sha2::{Digest, Sha256};
use tungstenite::protocol::CloseFrame;
use tungstenite::{Message, WebSocket};

use crate::hub::*;

pub const PASSWORD: &str = "xyzzy-for-obs";

pub struct Studio {
    /// As OBS lists them, with the newest first.
    scenes: Vec<String>,
    pub showing: String,
    pub cuts: Vec<String>,
    /// Closes the connection that makes the next request.
    pub close_code: Option<u16>,
    /// How many requests are answered with `NotReady`.
    pub loading: u32,
}

pub struct StandIn {
    pub port: u16,
    studio: Arc<Mutex<Studio>>,
}

fn proof(authentication: &Value) -> String {
    ["salt", "challenge"].iter().fold(PASSWORD.into(), |secret, field| {
        let digest = Sha256::digest(format!("{secret}{}", authentication[field].as_str().unwrap()));
        base64::engine::general_purpose::STANDARD.encode(digest)
    })
}

fn send(socket: &mut WebSocket<TcpStream>, op: u8, data: Value) -> Option<()> {
    socket.send(Message::text(json!({"op": op, "d": data}).to_string())).ok()
}

fn receive(socket: &mut WebSocket<TcpStream>, op: u8) -> Option<Value> {
    let mut message: Value = serde_json::from_str(socket.read().ok()?.to_text().ok()?).ok()?;
    (message["op"] == op).then(|| message["d"].take())
}

fn close(socket: &mut WebSocket<TcpStream>, code: u16) -> Option<()> {
    socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).ok()
}

impl StandIn {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let studio = Studio {
            scenes: vec!["Scene".into()],
            showing: "Scene".into(),
            cuts: vec![],
            close_code: None,
            loading: 0,
        };
        let stand_in = Self { port: listener.local_addr().unwrap().port(), studio: Arc::new(Mutex::new(studio)) };
        let studio = stand_in.studio.clone();
        std::thread::spawn(move || {
            for (stream, studio) in listener.incoming().flatten().zip(std::iter::repeat(studio)) {
                std::thread::spawn(move || serve(&mut tungstenite::accept(stream).ok()?, &studio));
            }
        });
        stand_in
    }

    /// It answers no request while this is held.
    pub fn studio(&self) -> MutexGuard<'_, Studio> {
        self.studio.lock()
    }
}

fn serve(socket: &mut WebSocket<TcpStream>, studio: &Mutex<Studio>) -> Option<()> {
    let authentication = json!({"challenge": adjudicator_types::new_token(), "salt": adjudicator_types::new_token()});
    send(socket, 0, json!({"obsWebSocketVersion": "5.5.2", "rpcVersion": 1, "authentication": authentication}))?;
    match receive(socket, 1) {
        None => return close(socket, 4007),
        Some(identity) if identity["authentication"] != proof(&authentication) => return close(socket, 4009),
        Some(identity) if identity["rpcVersion"] != 1 => return close(socket, 4010),
        Some(_) => send(socket, 2, json!({"negotiatedRpcVersion": 1}))?,
    }
    loop {
        let mut request = receive(socket, 6)?;
        let mut studio = studio.lock();
        if let Some(code) = studio.close_code.take() {
            return close(socket, code);
        }
        let scene = request["requestData"]["sceneName"].as_str().unwrap_or_default().to_owned();
        let code = match request["requestType"].as_str()? {
            _ if studio.loading > 0 => {
                studio.loading -= 1;
                207
            }
            "GetSceneList" => {
                let scenes = Vec::from_iter(studio.scenes.iter().map(|name| json!({"sceneName": name})));
                request["responseData"] = json!({"currentProgramSceneName": studio.showing, "scenes": scenes});
                100
            }
            "CreateScene" => {
                studio.scenes.insert(0, scene);
                100
            }
            "SetCurrentProgramScene" if studio.scenes.contains(&scene) => {
                studio.cuts.push(scene.clone());
                studio.showing = scene;
                100
            }
            "SetCurrentProgramScene" => 600,
            _ => 204,
        };
        request["requestStatus"] = json!({"result": code == 100, "code": code});
        send(socket, 7, request)?;
    }
}

/// Whoever sits at OBS, real or not.
pub struct Operator(WebSocket<TcpStream>);

impl Operator {
    pub fn connect(port: u16) -> Option<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (mut socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}"), stream).ok()?;
        let proof = proof(&receive(&mut socket, 0)?["authentication"]);
        send(&mut socket, 1, json!({"rpcVersion": 1, "authentication": proof, "eventSubscriptions": 0}))?;
        receive(&mut socket, 2).map(|_| Self(socket))
    }

    pub fn request(&mut self, kind: &str, scene: &str) -> Value {
        send(&mut self.0, 6, json!({"requestType": kind, "requestId": "1", "requestData": {"sceneName": scene}}));
        receive(&mut self.0, 7).unwrap()["responseData"].take()
    }

    pub fn showing(&mut self) -> Value {
        self.request("GetSceneList", "")["currentProgramSceneName"].take()
    }

    #[track_caller]
    pub fn sees(&mut self, scene: &str) {
        eventually(&format!("OBS shows {scene}"), || self.showing() == scene);
    }
}
