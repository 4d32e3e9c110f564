//! Games against entries, and the study.
