#pragma once

#include "common/model/app_context.h"
#include "slalom/model/party.h"
#include "slalom/view/key_bindings.h"

namespace gamenight::slalom {

/// What is remembered from one evening to the next, scores aside.
struct SlalomSettings
{
    Level level = Level::Green;
    bool sound = true;
    bool showGhost = true;
    /// The name last given to a high score.
    QString player;
    /// The one of allJackets() that the player wears.
    int jacket = 0;
    KeyBindings keys;

    // Those of the last party.
    std::vector<Party::Player> partyPlayers;
    int partyCourses = 3;
    bool partySnowballs = true;
    void remember(const Party &party);

    [[nodiscard]] static SlalomSettings load(const AppContext &context);
    void save(const AppContext &context) const;
};

} // namespace gamenight::slalom
