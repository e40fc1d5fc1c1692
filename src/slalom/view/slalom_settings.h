#pragma once

#include "common/model/app_context.h"
#include "slalom/model/level.h"
#include "slalom/view/key_bindings.h"

namespace gamenight::slalom {

/// What is remembered from one evening to the next, scores aside.
struct SlalomSettings
{
    Level level = Level::Green;
    bool sound = true;
    bool reducedMotion = false;
    bool showGhost = true;
    /// The name last given to a high score.
    QString player;
    QStringList partyPlayers;
    KeyBindings keys;

    [[nodiscard]] static SlalomSettings load(const AppContext &context);
    void save(const AppContext &context) const;
};

} // namespace gamenight::slalom
