#include "character/store/roster_state.h"

#include <algorithm>

namespace gamenight::character {

namespace {

/// Under its own id unless that is taken. Returns the id.
QString putAmong(Characters &characters, Character character)
{
    if (character.id().isEmpty() || characters.contains(character.id())) {
        character.setId(Roster::newId());
    }
    characters.insert(character.id(), character);
    return character.id();
}

} // namespace

std::weak_ordering compareVersions(const Character &one, const Character &other)
{
    const int earned = one.play().experience;
    const int earnedByOther = other.play().experience;
    if (one.level() != other.level() || earned == 0 || earnedByOther == 0) {
        return one.level() <=> other.level();
    }
    return earned <=> earnedByOther;
}

QString RosterState::idOfEqual(const Character &character) const
{
    const auto found = std::ranges::find_if(roster, [&character](Character member) {
        member.setId(character.id());
        return member == character;
    });
    return found == roster.end() ? QString() : found.key();
}

QString RosterState::otherVersionOf(const Character &character) const
{
    if (!idOfEqual(character).isEmpty()) {
        return {};
    }
    if (roster.contains(character.id())) {
        return character.id();
    }
    // Each roster gives its own id to a file that came without one, so the ids of two versions can differ.
    const Details &details = character.details();
    const auto namesake = std::ranges::find_if(roster, [&details](const Character &member) {
        return member.details().name == details.name && member.details().player == details.player;
    });
    return details.name.isEmpty() || namesake == roster.end() ? QString() : namesake.key();
}

void RosterState::add(Character character)
{
    currentId = idOfEqual(character);
    if (currentId.isEmpty()) {
        currentId = putAmong(roster, std::move(character));
    }
}

void RosterState::replace(const QString &id, Character newer)
{
    const Character older = roster.value(id);
    moveToBin(id);
    if (newer.id().isEmpty()) {
        newer.setId(id);
    }
    if (newer.details().notes.isEmpty()) {
        newer.details().notes = older.details().notes;
    }
    if (newer.play() == PlayState()) {
        newer.setPlay(older.play());
    }
    currentId = putAmong(roster, newer);
}

void RosterState::restore(const QString &binId)
{
    if (bin.contains(binId)) {
        currentId = putAmong(roster, bin.take(binId));
    }
}

void RosterState::moveToBin(const QString &id)
{
    if (roster.contains(id)) {
        putAmong(bin, roster.take(id));
        currentId = currentId == id ? QString() : currentId;
    }
}

} // namespace gamenight::character
