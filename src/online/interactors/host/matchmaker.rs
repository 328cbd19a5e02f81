//! Finding each visitor an opponent.

use alloc::vec::Vec;

use anyhow::Result;

use super::client::Client;
use super::world::{Failure, World};
use crate::entities::{Player, Rules};
use crate::online::boundaries::HostStore;
use crate::online::entities::{Code, Invitation, OnlineRefusal, Reservation, Visitor};
use crate::online::interactors::pairing::{Lobby, Pairing, Wish};

/// The lobby, with what a key adds to it: an invitation that is stored, and so outlasts a connection.
#[derive(Debug, Default)]
pub(super) struct Matchmaker {
    lobby: Lobby,
}

impl Matchmaker {
    /// Finds an opponent who wants the same rules, or tells the visitor that they must wait.
    pub fn search(
        &mut self,
        client: Client,
        player: Player,
        rules: Rules,
        world: &mut World,
    ) -> Result<Option<Pairing>> {
        reserve(client, None, world)?;
        self.enter(client.visitor, player, Wish::Search(rules), world)
    }

    /// Gives a visitor a code for a friend.
    pub fn invite(
        &mut self,
        client: Client,
        player: Player,
        rules: Rules,
        world: &mut World,
    ) -> Result<()> {
        let code = Code(world.secrets.unguessable()? as u64);
        let invitation = Invitation {
            player,
            rules,
            code,
        };
        let reservation = Reservation::Invitation(invitation.clone());
        reserve(client, Some(reservation), world)?;
        self.wait_for_friend(client.visitor, invitation, world)
    }

    /// Puts an inviter in the lobby, and tells them their code. They may be there already.
    pub fn wait_for_friend(
        &mut self,
        visitor: Visitor,
        invitation: Invitation,
        world: &mut World,
    ) -> Result<()> {
        let wish = Wish::Invite(invitation.rules, invitation.code);
        self.lobby.leave(visitor);
        self.enter(visitor, invitation.player, wish, world)?;
        Ok(())
    }

    /// Pairs a friend with whoever gave out this code.
    pub fn join(
        &self,
        friend: Player,
        code: Code,
        store: &dyn HostStore,
    ) -> Result<Pairing, Failure> {
        let Some((inviter, invitation)) = self.invitation(code, store)? else {
            return Err(OnlineRefusal::UnknownCode.into());
        };
        let Invitation { player, rules, .. } = invitation;
        Ok(Pairing::new(inviter, player, friend, rules))
    }

    /// Withdraws a search or an invitation.
    pub fn cancel(&mut self, client: Client, world: &mut World) -> Result<()> {
        if self.lobby.holds(client.visitor) {
            reserve(client, None, world)?;
        }
        let mut events = Vec::new();
        self.lobby.cancel(client.visitor, &mut events)?;
        world.tell_each(client.visitor, events);
        Ok(())
    }

    /// Takes a visitor out of the lobby. A stored invitation stays.
    pub fn forget(&mut self, visitor: Visitor) {
        self.lobby.leave(visitor);
    }

    pub fn wish_of(&self, visitor: Visitor) -> Option<Wish> {
        self.lobby.wish_of(visitor)
    }

    /// The invitation of a visitor with a key is in the store. Any other is only in the lobby.
    pub fn invitation(
        &self,
        code: Code,
        store: &dyn HostStore,
    ) -> Result<Option<(Visitor, Invitation)>> {
        if let Some(stored) = store.find_invitation(code)? {
            return Ok(Some(stored));
        }
        let Some((inviter, player, rules)) = self.lobby.opponent_for(Wish::Join(code)) else {
            return Ok(None);
        };
        let invitation = Invitation {
            player,
            rules,
            code,
        };
        Ok(Some((inviter, invitation)))
    }

    fn enter(
        &mut self,
        visitor: Visitor,
        player: Player,
        wish: Wish,
        world: &mut World,
    ) -> Result<Option<Pairing>> {
        let mut events = Vec::new();
        let pairing = self.lobby.enter(visitor, player, wish, &mut events)?;
        world.tell_each(visitor, events);
        Ok(pairing)
    }
}

/// Replaces or forgets a visitor's reservation. Without a key, they have none.
fn reserve(client: Client, reservation: Option<Reservation>, world: &mut World) -> Result<()> {
    if !client.has_key {
        return Ok(());
    }
    let change = (client.visitor, reservation);
    world.store.reserve(&[change], world.now)
}
