#include "dice/store/tray_store.h"

#include "common/model/error.h"
#include "dice/model/dice_limits.h"

#include <algorithm>

namespace gamenight::dice {

void TrayStore::open(const QString &path)
{
    m_path = path;
    change([](TrayContents &) {});
}

std::optional<NamedRoll> TrayStore::favouriteLike(const NamedRoll &roll) const
{
    const auto found = std::ranges::find_if(m_contents.favourites, [&](const NamedRoll &kept) {
        return kept == NamedRoll{roll.name.isEmpty() ? kept.name : roll.name, roll.text, roll.notation};
    });
    return found == m_contents.favourites.end() ? std::nullopt : std::optional(*found);
}

void TrayStore::remember(PastRoll past)
{
    past.total.resize(std::min(past.total.size(), TrayContents::mostNumbers));
    change([past](TrayContents &contents) {
        contents.history.insert(contents.history.begin(), past);
        contents.history.resize(std::min(contents.history.size(), TrayContents::historyLength));
    });
}

void TrayStore::clearHistory()
{
    change([](TrayContents &contents) { contents.history.clear(); });
}

int TrayStore::addFavourite(NamedRoll roll)
{
    roll = favouriteLike(roll).value_or(roll);
    if (roll.name.isEmpty()) {
        roll.name = roll.text;
    }
    change([roll](TrayContents &contents) {
        if (std::ranges::count(contents.favourites, roll) == 0 &&
            contents.favourites.size() < TrayContents::mostFavourites) {
            contents.favourites.push_back(roll);
        }
    });
    const auto found = std::ranges::find(m_contents.favourites, roll);
    if (found == m_contents.favourites.end()) {
        throw Error(tr("There is room for %1 favourites: remove one first.").arg(TrayContents::mostFavourites));
    }
    return static_cast<int>(found - m_contents.favourites.begin());
}

void TrayStore::renameFavourite(const NamedRoll &roll, const QString &name)
{
    change([roll, newName = name.trimmed().left(limits::length)](TrayContents &contents) {
        const auto found = std::ranges::find(contents.favourites, roll);
        if (found != contents.favourites.end() && !newName.isEmpty()) {
            found->name = newName;
        }
    });
}

void TrayStore::removeFavourite(const NamedRoll &roll)
{
    change([roll](TrayContents &contents) {
        if (const auto found = std::ranges::find(contents.favourites, roll); found != contents.favourites.end()) {
            contents.favourites.erase(found);
        }
    });
}

void TrayStore::change(Edit edit)
{
    edit(m_contents);
    m_unsaved.push_back(std::move(edit));
    try {
        const TrayContents stored = readTray(m_path);
        m_contents = stored;
        for (const Edit &unsaved : m_unsaved) {
            unsaved(m_contents);
        }
        if (m_contents != stored) {
            writeTray(m_path, m_contents);
            m_contents.version = TrayContents::newestVersion;
        }
        m_unsaved.clear();
        m_problem.clear();
    } catch (const Error &error) {
        m_problem = error.message();
    }
}

} // namespace gamenight::dice
