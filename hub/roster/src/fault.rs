use adjudicator_types::{Problem, ProblemKind};

#[derive(Debug)]
pub enum Fault {
    Encoding(String),
    Content(String),
}

impl Fault {
    /// `what` is such as "The roster".
    pub fn problem(self, what: &str) -> Problem {
        let (code, fault) = match self {
            Self::Encoding(fault) => ("wrong-encoding", fault),
            Self::Content(fault) => ("malformed", fault),
        };
        Problem::new(ProblemKind::Malformed, code, format!("{what} cannot be read: {fault}."))
    }
}

impl From<String> for Fault {
    fn from(fault: String) -> Self {
        Self::Content(fault)
    }
}
