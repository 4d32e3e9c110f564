mod answers;
mod examples;
mod pausing;
mod properties;
mod tables;
