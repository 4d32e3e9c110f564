mod answers;
mod examples;
mod pausing;
mod properties;
