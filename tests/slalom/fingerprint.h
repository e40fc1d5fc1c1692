#pragma once

#include "slalom/model/autopilot.h"

#include <QCryptographicHash>

namespace gamenight::slalom {

/// A hash of all that stands on a slope and of the autopilot's path down it, to the finish or through so many gates.
inline QString fingerprint(const CourseId &id, int gates)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&hash](std::initializer_list<qint64> numbers) {
        for (const qint64 number : numbers) {
            hash.addData(QByteArray::number(number).append(' '));
        }
    };
    int described = -1;
    for (SlalomGame game(id); !game.isOver() && game.score() < gates; game.step(autopilot(game))) {
        add({game.skier().place.x, game.skier().place.y});
        const Leg &leg = game.currentLeg();
        if (std::exchange(described, leg.number) == leg.number) {
            continue;
        }
        add({leg.pace.speed, leg.pace.turnSpeed, leg.gate.left, leg.gate.y});
        for (const Fir &fir : leg.firs) {
            add({fir.x, fir.y});
        }
        if (leg.child) {
            add({leg.child->x(), leg.child->y, leg.child->aim});
        }
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace gamenight::slalom
