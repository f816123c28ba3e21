//! Carries messages in order, each exactly once, across any number of dropped connections.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use bulls_and_cows::Cancel;

use super::link_thread::LinkThread;
use super::sleep::{Sleeper, Watch};
use super::terms::{LinkEvent, Plan, Wire};
use super::timing::{GOODBYE_PATIENCE, LinkClock, RealTime};

/// The game's handle on the thread that talks to the peer. Dropping it says goodbye, and frees
/// the port.
pub struct Link<M> {
    /// It is taken only when the link is dropped, which tells the thread that the game has left.
    outgoing: Option<Sender<M>>,
    watch: Watch,
    /// Once this is thrown, the thread ends without saying `BYE`.
    skip_bye: Cancel,
    /// Nothing is sent on it: it closes when the thread ends.
    ended: Receiver<()>,
}

impl<M: Wire> Link<M> {
    /// Starts the link's thread, which calls `tell` with each event.
    pub fn open(plan: Plan, tell: impl Fn(LinkEvent<M>) + Send + 'static) -> io::Result<Self> {
        Self::open_with_clock(plan, Arc::new(RealTime), tell)
    }

    pub(super) fn open_with_clock(
        plan: Plan,
        clock: Arc<dyn LinkClock>,
        tell: impl Fn(LinkEvent<M>) + Send + 'static,
    ) -> io::Result<Self> {
        let (outgoing, from_game) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let sleeper = Sleeper::new(clock)?;
        let watch = sleeper.watch().clone();
        let skip_bye = Cancel::default();
        let link_thread = LinkThread::new(from_game, Box::new(tell), skip_bye.clone(), sleeper);
        std::thread::Builder::new().name("link".into()).spawn(move || {
            link_thread.run(plan);
            drop(running);
        })?;
        Ok(Self { outgoing: Some(outgoing), watch, skip_bye, ended })
    }

    /// Closes the link without `BYE`, so that to the peer it has only dropped.
    pub fn close_silently(self) {
        self.skip_bye.cancel();
    }

    /// Hands a message over. If there is no connection now, it goes out on the next one.
    pub fn send(&self, message: M) {
        if let Some(outgoing) = &self.outgoing {
            // This fails only once the link has closed, which the game has been told.
            let _ = outgoing.send(message);
            self.watch.wake();
        }
    }
}

impl<M> Drop for Link<M> {
    fn drop(&mut self) {
        self.outgoing = None;
        self.watch.wake();
        // A host that is stuck looking up its own name is not waited for.
        let _ = self.ended.recv_timeout(2 * GOODBYE_PATIENCE);
    }
}
