#pragma once

#include "bowling/model/league/league.h"
#include "bowling/model/sheet.h"
#include "bowling/store/records.h"

#include <QHash>

namespace gamenight::bowling {

class ClubDocument;

/// What to offer when the details of a sheet's games are asked for.
struct DetailChoices
{
    /// The last used first.
    QStringList balls;
    QStringList centres;
    QStringList patterns;
    /// What each line's bowler last used.
    std::vector<GameDetails> last;
};

/// Keeps the sheet on screen and the club in step. Unless said otherwise, a club that cannot be read or written does
/// not stop the game: the club's banner reports it.
class SheetKeeper
{
public:
    explicit SheetKeeper(ClubDocument &club);

    [[nodiscard]] Sheet blankSheet() const;

    /// The sheet that was on screen last, or a blank one.
    [[nodiscard]] Sheet reopen();
    /// With the handicaps and stand-in scores that its own scores lead to. A casual sheet stays as it is.
    [[nodiscard]] Sheet withLeagueTerms(Sheet sheet);
    /// Stores the sheet that takes the place of another.
    void save(const Sheet &before, const Sheet &sheet);
    /// Nothing if no other page or window has changed a sheet saved here. Else what to show instead of this one.
    [[nodiscard]] std::optional<Sheet> changedElsewhere(const Sheet &shown);

    /// The sheet that holds this game, or a new one for it. Throws Error, like the next two.
    [[nodiscard]] Sheet sheetOf(const GameRecord &game);
    [[nodiscard]] DetailChoices detailChoices(const Sheet &sheet);
    /// Nothing after the last game of the match.
    [[nodiscard]] std::optional<Sheet> gameAfter(MatchGame game);

    /// A typed name as the club spells it.
    [[nodiscard]] QString spelling(const QString &name);

private:
    [[nodiscard]] Sheet asTheLeagueHasIt(const Sheet &sheet);

    ClubDocument &m_club;
    /// The games of each sheet that undo or redo can reach, as they were left.
    QHash<RecordId, std::vector<GameRecord>> m_saved;
    /// The league of a match, read once for its sheet and again after another page has changed the club.
    League m_league;
};

} // namespace gamenight::bowling
