#pragma once

#include <QByteArray>

namespace gamenight::slalom {

enum class Sound { Beat, Go, Pass, Miss, Throw, Fall, Finish, Fanfare };

/// The samples that SoundOutput takes. The sounds are computed, so there are no files to ship or decode.
[[nodiscard]] QByteArray synthesize(Sound sound);

} // namespace gamenight::slalom
