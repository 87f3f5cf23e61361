use engine::{Autoplay, Draw, Mode, Rules};

/// `MODE`
#[derive(clap::Args, Clone, Copy)]
pub struct ModeArgs {
    /// Whether only whole columns move (classic), or parts of them too (relaxed)
    #[arg(long, value_name = "classic|relaxed", default_value_t)]
    rules: Rules,
    /// How many cards a turn of the stock shows
    #[arg(long, value_name = "3|1", default_value_t)]
    draw: Draw,
    /// Which cards go up unasked
    #[arg(long, value_name = "safe|eager|off", default_value_t)]
    autoplay: Autoplay,
}

impl From<ModeArgs> for Mode {
    fn from(ModeArgs { rules, draw, autoplay }: ModeArgs) -> Mode {
        Mode { rules, draw, autoplay }
    }
}
