#pragma once

#include "bowling/store/import/name_matching.h"

namespace gamenight::bowling {

/// One of the club's finished games, or one that the user has deleted.
struct StoredGame
{
    RecordId id = 0;
    RecordId bowler = 0;
    QDate date;
    int number = 0;
    Rules rules = Rules::Standard;
    QString balls;
    int score = 0;
    int week = 0;
    RecordId league = 0;
    /// The file that it came from; zero if it was entered in the window.
    RecordId source = 0;
    bool isDeleted = false;
};

/// How a game of a file stands to the club's.
struct GameMatch
{
    enum class Kind {
        /// A blank, an absence or a vacancy.
        NoGame,
        New,
        Duplicate,
        /// The user has deleted it from the club.
        Deleted,
        // The rest are questions.
        /// The club has it with another score or other balls, or the file now says absent.
        OtherScore,
        OtherName,
        OtherDate,
        /// It has no date, and equals a game of a file that may or may not be this one.
        Alike
    };

    Kind kind = Kind::NoGame;
    /// An index into MatchPlan::stored, or -1.
    int stored = -1;

    [[nodiscard]] bool isQuestion() const { return kind >= Kind::OtherScore; }
};

struct MatchPlan
{
    std::vector<StoredGame> stored;
    /// One for each of the file's games.
    std::vector<GameMatch> matches;
    /// The earlier file that this one is a later state of; zero if none.
    RecordId source = 0;

    [[nodiscard]] const StoredGame &partner(const GameMatch &match) const
    {
        return stored[static_cast<size_t>(match.stored)];
    }
};

struct MatchedFile
{
    const std::vector<ImportedGame> &games;
    const NamePlan &names;
    QString name;
    /// It also holds the games that were entered in the window.
    bool isExport = false;
};

/// What the club holds, read in one short step.
struct ClubGames
{
    std::vector<StoredGame> games;
    /// By id, without the number that tells apart two of one name.
    QHash<RecordId, QString> sources;
    QHash<RecordId, QString> leagues;

    [[nodiscard]] static ClubGames read(ClubStore &club);
    /// A league gives an undated row the date of its week. So that the row is known again, imported games lose their
    /// dates here in the weeks for which the file has a league's rows and no date.
    void goByWeeksOf(const MatchedFile &file);
};

/// A bowler's games of one night are matched as a multiset, so the order of rows is free and equal games both count.
[[nodiscard]] MatchPlan matchGames(ClubGames club, const MatchedFile &file);

/// By a league that the file names, another of the club's that has most of its games, or most of whose games it has.
/// Games in no league count under an empty name.
[[nodiscard]] QMap<QString, QString> findTwinLeagues(const ClubGames &club, const MatchedFile &file);

} // namespace gamenight::bowling
