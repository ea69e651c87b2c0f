//! The worker, natively: a request on each line of input, and an answer on each line of output.
//! The benchmark measures the browser against this.

use std::{error::Error, io};

use ttt_ultimate::{answer, net::Net};

fn main() -> Result<(), Box<dyn Error>> {
    let net = Net::read(include_bytes!("../../../public/ultimate.net"))?;
    for line in io::stdin().lines() {
        let request = serde_json::from_str(&line?)?;
        println!("{}", serde_json::to_string(&answer(|| &net, &request))?);
    }
    Ok(())
}
