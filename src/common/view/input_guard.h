#pragma once

namespace gamenight {

/// From now on, in all of the application, no text box takes the letters that turn text round, and the wheel changes
/// no number or choice.
void guardInput();

} // namespace gamenight
