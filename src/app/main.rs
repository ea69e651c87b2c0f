//! Starts the app in the page.

fn main() {
    // The page shows its own message after a panic; the cause goes to the console.
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    tic_tac_toe::take_over_page();
}
