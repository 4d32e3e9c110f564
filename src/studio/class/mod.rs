//! The studio's two ends of the class server: the leader's, and that of a team that is a member.

pub mod leader;
mod link;
pub mod member;
#[cfg(test)]
mod tests;
