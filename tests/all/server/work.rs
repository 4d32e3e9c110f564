//! A team's strategies on the server: kept, shared between devices, and out of other teams' reach.
