//! Tends a machine's link to another computer, for both front ends.

use std::io;
use std::sync::Arc;

use super::{CloseMode, Link, LinkEvent, Plan, Wire};

/// An event on its way from a link's thread, which [`LinkKeeper::accept`] unwraps.
pub struct Delivery<M> {
    link_number: usize,
    event: LinkEvent<M>,
}

/// Keeps open the link that a machine wants and no other. Dropping it closes the link.
pub struct LinkKeeper<M> {
    link: Option<Link<M>>,
    /// The number of the link that is open, or of the next one.
    link_number: usize,
    deliver: Arc<dyn Fn(Delivery<M>) + Send + Sync>,
}

impl<M: Wire> LinkKeeper<M> {
    /// `deliver` is called on the link's thread, and should wake the front end.
    pub fn new(deliver: impl Fn(Delivery<M>) + Send + Sync + 'static) -> Self {
        Self { link: None, link_number: 0, deliver: Arc::new(deliver) }
    }

    /// Acts on a machine's `take_outgoing`, `wanted_link` and `close_mode`. Its last words are sent
    /// before a link that it no longer wants is closed.
    pub fn tend(
        &mut self,
        outgoing: Vec<M>,
        wanted: Option<&Plan>,
        close_mode: CloseMode,
    ) -> io::Result<()> {
        if let Some(plan) = wanted
            && self.link.is_none()
        {
            self.link = Some(self.open(plan)?);
        }
        let Some(link) = &self.link else { return Ok(()) };
        for message in outgoing {
            link.send(message);
        }
        if wanted.is_none() {
            self.close(close_mode);
        }
        Ok(())
    }

    /// Closes the link, if one is open, and waits a moment for its last words to go out.
    pub fn close(&mut self, close_mode: CloseMode) {
        let Some(link) = self.link.take() else { return };
        match close_mode {
            CloseMode::Goodbye => drop(link),
            CloseMode::Silent => link.close_silently(),
        }
        self.link_number += 1;
    }

    fn open(&self, plan: &Plan) -> io::Result<Link<M>> {
        let deliver = Arc::clone(&self.deliver);
        let link_number = self.link_number;
        Link::open(plan.clone(), move |event| deliver(Delivery { link_number, event }))
    }

    /// The event for the machine to hear, unless its link has been closed since.
    pub fn accept(&self, delivery: Delivery<M>) -> Option<LinkEvent<M>> {
        if delivery.link_number == self.link_number { Some(delivery.event) } else { None }
    }
}
