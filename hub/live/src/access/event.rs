//! Codes that last a whole event. Such a code does nothing in a game by itself: its device asks for a pass for each
//! game, which ends with it.

use adjudicator_types::Problem;

use super::{Access, Grant, Pass, rows};

impl Access {
    pub async fn event_passes(&self) -> Result<Vec<Pass>, Problem> {
        self.store.read(rows::of_the_event).await
    }

    /// Issues a code for each of these grants that has none, and revokes the event's codes for any other.
    pub async fn settle_event_passes(&self, wanted: Vec<Grant>) -> Result<(), Problem> {
        let _changing = self.changing.lock().await;
        let mut spare = self.event_passes().await?;
        let missing: Vec<_> = wanted.iter().filter(|it| spare.iter().all(|pass| pass.grant != **it)).cloned().collect();
        spare.retain(|pass| !wanted.contains(&pass.grant));
        if missing.is_empty() && spare.is_empty() {
            return Ok(());
        }
        let settle = move |db: &_| {
            missing.into_iter().try_for_each(|grant| rows::issue(db, grant).map(drop))?;
            spare.iter().map(|pass| rows::revoke(db, pass.number)).collect::<Result<Vec<_>, _>>()
        };
        self.end_tokens(&self.store.write(settle).await?.concat());
        Ok(())
    }

    /// Gives the holder of an event's `token` a token for one game. No seat changes hands while `grant` is asked for.
    pub async fn derive(
        &self,
        token: &str,
        grant: impl FnOnce(&Grant) -> Result<Grant, Problem>,
    ) -> Result<(String, Grant), Problem> {
        let _changing = self.changing.lock().await;
        let bearer = self.bearer(token)?;
        let parent = bearer.pass.filter(|_| bearer.grant.is_for_the_event());
        let parent = parent.ok_or_else(|| Problem::forbidden("That takes a code for the event."))?;
        let grant = grant(&bearer.grant)?;
        let pass = self.store.write(move |db| rows::derived(db, parent, grant)).await?;
        let grant = pass.grant.clone();
        Ok((self.bind(pass, token).await?, grant))
    }
}
