//! The leader's page, and what it asks of the room.
