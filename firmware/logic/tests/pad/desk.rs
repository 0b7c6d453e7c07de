use adjudicator_dice::{Cup, Share, commit};
use adjudicator_pad_logic::{Input, Pad, SLAP_GAP, Screen, Showing};
use adjudicator_protocol::frame::Decoder;
use adjudicator_protocol::message::{Call, FromPad, Health, Role, Ticket, ToPad};
use adjudicator_protocol::{HubEnd, Millis, Packet, PadId};

pub const HUB_SHARE: Share = [7; 16];

/// A pad and a cable, with the test as the hub.
pub struct Desk {
    pub pad: Pad,
    pub hub: HubEnd,
    pub now: Millis,
    pub is_plugged: bool,
    pub health: Option<Health>,
    pub decoder: Decoder,
    pub heard: Vec<FromPad>,
}

pub fn text<const N: usize>(words: &str) -> heapless::String<N> {
    words.try_into().unwrap()
}

impl Desk {
    /// It has not yet been polled.
    pub fn unplugged() -> Self {
        let pad = Pad::new(PadId([1; 8]), [0, 1, 0], false);
        let (hub, decoder, heard) = Default::default();
        Self { pad, hub, now: 0, is_plugged: false, health: None, decoder, heard }
    }

    pub fn alone() -> Self {
        let mut desk = Self::unplugged();
        desk.wait(100);
        desk
    }

    pub fn unpaired() -> Self {
        let mut desk = Self { is_plugged: true, ..Self::unplugged() };
        desk.wait(100);
        desk
    }

    pub fn paired() -> Self {
        let mut desk = Self::unpaired();
        desk.tell(ToPad::Role(Role::Player(text("Rosencrantz"))));
        desk
    }

    pub fn called() -> Self {
        let mut desk = Self::paired();
        desk.call(1, &[6, 6], None);
        desk
    }

    pub fn wait(&mut self, span: Millis) {
        for _ in 0..span {
            self.now += 1;
            self.exchange();
        }
    }

    fn exchange(&mut self) {
        while let Some(frame) = self.pad.poll(self.now) {
            for byte in frame.into_iter().filter(|_| self.is_plugged) {
                match self.decoder.push(byte).map(Result::unwrap) {
                    Some(Packet::Hello(hello)) => drop(self.hub.greet(&hello, [self.now as u8, 0])),
                    Some(packet) => match self.hub.receive(packet, self.now).map(|delivery| delivery.message) {
                        Some(FromPad::Health(health)) => self.health = Some(health),
                        message => self.heard.extend(message),
                    },
                    None => {}
                }
            }
        }
        while let Some(frame) = self.hub.poll(self.now) {
            if self.is_plugged {
                self.pad.receive(&frame, self.now);
            }
        }
    }

    pub fn tell(&mut self, message: ToPad) {
        self.hub.post(message, self.now).unwrap();
        self.wait(3);
    }

    pub fn call(&mut self, ticket: u16, dice: &[u16], held_purpose: Option<&str>) {
        let purpose = text(if dice == [6, 6] { "Beseek" } else { "Roll" });
        let (dice, held_purpose) = (dice.try_into().unwrap(), held_purpose.map(text));
        self.tell(ToPad::Commit(commit(&HUB_SHARE)));
        self.tell(ToPad::Call(Call { ticket: Ticket(ticket), dice, purpose, held_purpose }));
    }

    pub fn land(&mut self, ticket: u16) {
        self.tell(ToPad::Landed { ticket: Ticket(ticket), hub_share: HUB_SHARE });
    }

    /// Flickers for 6 ms, and ends at `active`.
    pub fn bounce(&mut self, input: Input, active: bool) {
        for edge in 0..7 {
            self.pad.input(input, active == (edge % 2 == 0), self.now);
            self.wait(1);
        }
    }

    pub fn press_for(&mut self, input: Input, span: Millis) {
        self.bounce(input, true);
        self.wait(span);
        self.bounce(input, false);
        self.wait(SLAP_GAP);
    }

    pub fn slap(&mut self) {
        self.press_for(Input::Roll, 50);
    }

    /// All but health, since it was last asked.
    pub fn heard(&mut self) -> Vec<FromPad> {
        std::mem::take(&mut self.heard)
    }

    /// The only thing heard must be a throw.
    pub fn thrown(&mut self) -> (u16, Share, bool) {
        match self.heard()[..] {
            [FromPad::Throw { ticket, pad_share, held }] => (ticket.0, pad_share, held),
            ref other => panic!("{other:?} is not one throw"),
        }
    }

    pub fn showing(&self) -> Showing {
        self.pad.showing(self.now)
    }

    pub fn says(&self) -> String {
        self.showing().to_string()
    }

    pub fn screen(&self) -> Screen {
        self.pad.draw(self.now)
    }
}

/// What a pad says of two dice from its `share` and the hub's.
pub fn beseek(share: &Share) -> String {
    let mut cup = Cup::new(&HUB_SHARE, Some(share));
    let (first, second) = (cup.roll(6), cup.roll(6));
    format!("Beseek: {first} + {second} = {}.", first + second)
}
