#pragma once

#include "character/model/edition.h"

#include <QLocale>

#include <map>
#include <mutex>

namespace gamenight::character {

/// What `load` gives for this edition and locale. It runs once for each, and each type of `load` has its own cache.
template <typename Load>
const auto &loadedOnce(Edition edition, const QLocale &locale, const Load &load)
{
    static std::mutex mutex;
    static std::map<std::pair<Edition, QString>, decltype(load(edition, locale))> loaded;
    const std::scoped_lock lock(mutex);
    const std::pair key(edition, locale.name());
    const auto found = loaded.find(key);
    return (found != loaded.end() ? found : loaded.emplace(key, load(edition, locale)).first)->second;
}

} // namespace gamenight::character
