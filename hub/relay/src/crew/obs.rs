//! A client for version 5 of obs-websocket's protocol.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::link::{Fault, TIMEOUT};
use super::peer::Peer;

const MESSAGE_LIMIT: usize = 1 << 20;

const HELLO: u8 = 0;
const IDENTIFY: u8 = 1;
const IDENTIFIED: u8 = 2;
const REQUEST: u8 = 6;
const RESPONSE: u8 = 7;

const AUTHENTICATION_FAILED: u16 = 4009;
/// The protocol forbids reconnecting after this.
const KICKED: u16 = 4011;

#[derive(Clone, Default)]
pub struct SceneList {
    pub names: Vec<String>,
    pub showing: Option<String>,
}

pub struct Obs {
    socket: WebSocketStream<TcpStream>,
    requests: u64,
}

impl Obs {
    pub async fn connect(server: &Peer) -> Result<Self, Fault> {
        timeout(TIMEOUT, Self::identify(server)).await.map_err(|_| Fault::silence())?
    }

    async fn identify(server: &Peer) -> Result<Self, Fault> {
        let stream = TcpStream::connect(server.address()).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().max_message_size(Some(MESSAGE_LIMIT));
        let opened = client_async_with_config(format!("ws://{}", server.address()), stream, Some(config)).await;
        let (socket, _) = opened.map_err(|_| Fault::new("it does not answer as OBS does"))?;
        let mut obs = Self { socket, requests: 0 };
        let hello = obs.receive(HELLO).await?;
        let mut identity = json!({"rpcVersion": 1, "eventSubscriptions": 0});
        let [salt, challenge] = ["salt", "challenge"].map(|field| hello["authentication"][field].as_str());
        if let Some((salt, challenge)) = salt.zip(challenge) {
            identity["authentication"] = hash(&hash(&server.password, salt), challenge).into();
        }
        obs.send(IDENTIFY, identity).await?;
        obs.receive(IDENTIFIED).await?;
        Ok(obs)
    }

    /// None while OBS is starting, or is loading other scenes.
    pub async fn scenes(&mut self) -> Result<Option<SceneList>, Fault> {
        let Some(list) = self.request("GetSceneList", json!({})).await? else { return Ok(None) };
        let text = |value: &Value| value.as_str().map(str::to_owned);
        // OBS lists them from the bottom of its window up.
        let names = list["scenes"].as_array().into_iter().flatten().rev().filter_map(|scene| text(&scene["sceneName"]));
        Ok(Some(SceneList { names: names.collect(), showing: text(&list["currentProgramSceneName"]) }))
    }

    /// Returns whether OBS did it.
    pub async fn show(&mut self, scene: &str) -> Result<bool, Fault> {
        Ok(self.request("SetCurrentProgramScene", json!({"sceneName": scene})).await?.is_some())
    }

    /// Waits for the connection to end. It loses nothing if it is cancelled between requests.
    pub async fn ended(&mut self) -> Fault {
        loop {
            if let Err(fault) = self.receive(HELLO).await {
                return fault;
            }
        }
    }

    async fn request(&mut self, kind: &str, data: Value) -> Result<Option<Value>, Fault> {
        self.requests += 1;
        let id = self.requests.to_string();
        let exchange = async {
            self.send(REQUEST, json!({"requestType": kind, "requestId": id, "requestData": data})).await?;
            loop {
                let response = self.receive(RESPONSE).await?;
                if response["requestId"] == id {
                    return Ok((response["requestStatus"]["result"] == true).then(|| response["responseData"].clone()));
                }
            }
        };
        timeout(TIMEOUT, exchange).await.map_err(|_| Fault::silence())?
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), Fault> {
        self.socket.send(Message::text(json!({"op": op, "d": data}).to_string())).await.map_err(|_| Fault::lost())
    }

    async fn receive(&mut self, op: u8) -> Result<Value, Fault> {
        loop {
            match self.socket.next().await.and_then(Result::ok).ok_or_else(Fault::lost)? {
                Message::Text(text) => {
                    let message: Value = serde_json::from_str(&text).unwrap_or_default();
                    if message["op"] == op {
                        return Ok(message["d"].clone());
                    }
                }
                Message::Close(frame) => return Err(fault_of(frame.map(|frame| frame.code.into()))),
                _ => {}
            }
        }
    }
}

fn fault_of(close_code: Option<u16>) -> Fault {
    match close_code {
        Some(AUTHENTICATION_FAILED) => Fault::of_login("OBS refuses the password"),
        Some(KICKED) => Fault { why: "somebody at OBS disconnected the hub, so it waits for you".into(), retry: None },
        _ => Fault::lost(),
    }
}

fn hash(first: &str, second: &str) -> String {
    STANDARD.encode(Sha256::new().chain_update(first).chain_update(second).finalize())
}
