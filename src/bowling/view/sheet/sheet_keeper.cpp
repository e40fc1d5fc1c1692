#include "bowling/view/sheet/sheet_keeper.h"

#include "bowling/model/league/league_terms.h"
#include "bowling/model/names.h"
#include "bowling/store/league/league_store.h"
#include "bowling/store/league/match_sheet.h"
#include "bowling/store/sheet_records.h"
#include "bowling/view/club/club_document.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

void ifClubAllows(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        qWarning("%s", error.what());
    }
}

} // namespace

SheetKeeper::SheetKeeper(ClubDocument &club)
    : m_club(club)
{
}

Sheet SheetKeeper::blankSheet() const
{
    Sheet sheet{.date = m_club.context().today()};
    assignIds(sheet);
    return sheet;
}

Sheet SheetKeeper::reopen()
{
    Sheet sheet = blankSheet();
    if (const auto last = m_club.lastSheet()) {
        ifClubAllows([&] {
            sheet = asTheLeagueHasIt(toSheet(*last));
            m_saved.insert(last->id, last->games);
        });
    }
    return sheet;
}

Sheet SheetKeeper::withLeagueTerms(Sheet sheet)
{
    if (sheet.match && m_league.id == 0) {
        ifClubAllows([&] { m_league = LeagueStore(m_club.store()).load(sheet.match->leagueId); });
    }
    if (sheet.match) {
        applyLeagueTerms(m_league, sheet);
    }
    return sheet;
}

void SheetKeeper::save(const Sheet &before, const Sheet &sheet)
{
    const SheetRecord record = toRecord(sheet);
    m_club.saveSheet(record);
    m_saved.insert(record.id, record.games);
    if (before.id != sheet.id) {
        m_league = {};
    }
    if (before.id != sheet.id && !before.isStarted() && !before.match && m_saved.remove(before.id)) {
        ifClubAllows([&] { m_club.discardSheetIfEmpty(before.id); });
    }
}

std::optional<Sheet> SheetKeeper::changedElsewhere(const Sheet &shown)
{
    m_league = {};
    bool changed = false;
    Sheet current = shown;
    ifClubAllows([&] {
        for (const RecordId id : m_saved.keys()) {
            const auto record = m_club.sheet(id);
            if (record && record->games == m_saved.value(id)) {
                continue;
            }
            changed = true;
            m_saved.remove(id);
            if (id == shown.id) {
                current = record ? toSheet(*record) : blankSheet();
                if (record) {
                    m_saved.insert(id, record->games);
                }
            }
        }
    });
    current = asTheLeagueHasIt(current);
    if (!changed && current == shown) {
        return std::nullopt;
    }
    m_saved.removeIf([&](const auto &saved) { return saved.key() != current.id; });
    return current;
}

Sheet SheetKeeper::sheetOf(const GameRecord &game)
{
    const auto record = game.sheet != 0 ? m_club.sheet(game.sheet) : std::nullopt;
    return record ? asTheLeagueHasIt(toSheet(*record)) : sheetFor(game);
}

DetailChoices SheetKeeper::detailChoices(const Sheet &sheet)
{
    ClubStore &store = m_club.store();
    DetailChoices choices{store.detailValues(GameDetail::Ball),
                          store.detailValues(GameDetail::Centre),
                          store.detailValues(GameDetail::Pattern),
                          {}};
    for (const SheetLine &line : sheet.lines) {
        choices.last.push_back(store.lastDetails(line.name));
    }
    return choices;
}

std::optional<Sheet> SheetKeeper::gameAfter(MatchGame game)
{
    ++game.game;
    return matchSheet(m_club.store(), game);
}

QString SheetKeeper::spelling(const QString &name)
{
    QString spelt = tidyName(name);
    if (spelt.isEmpty()) {
        return spelt;
    }
    ifClubAllows([&] { spelt = m_club.store().recognise(spelt); });
    return spelt;
}

/// Other pages change a match's line-up and the games that its handicaps follow from.
Sheet SheetKeeper::asTheLeagueHasIt(const Sheet &sheet)
{
    Sheet current = sheet;
    if (sheet.match && !m_club.hasUnsavedSheets()) {
        ifClubAllows([&] {
            if (const auto read = matchSheet(m_club.store(), *sheet.match); read && read->id == sheet.id) {
                current = *read;
            }
        });
    }
    assignIds(current);
    return current;
}

} // namespace gamenight::bowling
