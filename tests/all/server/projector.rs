//! The projector's page.
