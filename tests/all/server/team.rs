//! A team's Class screen.
