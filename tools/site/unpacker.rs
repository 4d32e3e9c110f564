//! A tiny program of its own, which unpacks the site's program as it arrives.
//!
//! Browsers unpack only gzip for a script, and that file would be nearly half as large again.

#[cfg(target_family = "wasm")]
mod bindings {
    use lzma_rust2::{Action, LzipStream, Status};
    use wasm_bindgen::prelude::{JsError, wasm_bindgen};

    #[wasm_bindgen]
    pub struct Unpacker {
        stream: LzipStream,
        unpacked: Vec<u8>,
    }

    #[wasm_bindgen]
    impl Unpacker {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self { stream: LzipStream::new(false), unpacked: Vec::new() }
        }

        pub fn add(&mut self, piece: &[u8]) -> Result<(), JsError> {
            self.unpack(piece, Action::Run).map(drop)
        }

        pub fn finish(mut self) -> Result<Vec<u8>, JsError> {
            match self.unpack(&[], Action::Finish)? {
                Status::StreamEnd => Ok(self.unpacked),
                _ => Err(JsError::new("The file is cut off.")),
            }
        }

        fn unpack(&mut self, mut piece: &[u8], action: Action) -> Result<Status, JsError> {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let done = self.stream.process(piece, &mut buffer, action)?;
                piece = &piece[done.bytes_consumed..];
                self.unpacked.extend_from_slice(&buffer[..done.bytes_produced]);
                if done.status == Status::StreamEnd || done.bytes_consumed + done.bytes_produced == 0 {
                    return Ok(done.status);
                }
            }
        }
    }
}
