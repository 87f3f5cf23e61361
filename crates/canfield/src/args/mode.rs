use engine::{Autoplay, Draw, Mode, Rules};

use super::BadInput;

/// `MODE`
#[derive(clap::Args, Clone, Copy)]
pub struct ModeArgs {
    /// Canfield where only whole columns move (classic) or parts of them too (relaxed), or a relative: superior,
    /// storehouse, rainbow, chameleon or casino
    #[arg(long, value_name = "RULES", default_value_t)]
    rules: Rules,
    /// How many cards a turn of the stock shows. A relative has its own [default: 3]
    #[arg(long, value_name = "3|1")]
    draw: Option<Draw>,
    /// Which cards go up unasked
    #[arg(long, value_name = "safe|eager|off", default_value_t)]
    autoplay: Autoplay,
}

impl ModeArgs {
    pub fn mode(self) -> Result<Mode, BadInput> {
        self.draw.map_or(Ok(()), |draw| self.rules.check_draw(draw)).map_err(BadInput::new)?;
        Ok(Mode::new(self.rules, self.draw.unwrap_or_default(), self.autoplay))
    }
}
