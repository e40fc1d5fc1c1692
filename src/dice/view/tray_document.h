#pragma once

#include "common/model/random.h"
#include "dice/model/roll_request.h"
#include "dice/store/tray_store.h"
#include "dice/view/typed_roll.h"

#include <QJsonObject>

namespace gamenight {
struct AppContext;
}

namespace gamenight::dice {

class Handful;

/// The last roll.
struct TrayResult
{
    RollRequest request;
    Roll roll;
    /// What came of it on the sheet: "Concentration holds."
    QString consequence;
    /// The random numbers that it took, which make it again.
    std::vector<quint64> draws;

    [[nodiscard]] Natural natural() const { return request.naturalOf(roll); }
    /// The damage on offer: none after a miss, and doubled in dice after a critical hit.
    [[nodiscard]] std::vector<NamedRoll> offers() const;
};

/// All that the tray holds: the dice in hand, the last result, the odds, the history and the favourites.
class TrayDocument : public QObject
{
    Q_OBJECT

public:
    explicit TrayDocument(const AppContext &context, QObject *parent = nullptr);

    /// The dice in hand.
    [[nodiscard]] const NamedRoll &current() const { return m_request.roll; }
    [[nodiscard]] const TypedRoll &typed() const { return m_typed; }
    /// What the last try to roll them ran into.
    [[nodiscard]] const std::optional<DiceError> &rollError() const { return m_rollError; }
    /// What the next d20 is rolled with, wherever it comes from.
    [[nodiscard]] Edge litEdge() const { return m_lit; }
    [[nodiscard]] const std::optional<TrayResult> &result() const { return m_result; }
    /// Whether result() is of the dice in hand.
    [[nodiscard]] bool isRolled() const { return m_rolled; }
    /// A second roll, whose odds are drawn over those of the first.
    [[nodiscard]] const TypedRoll &rival() const { return m_rival; }
    [[nodiscard]] bool isComparing() const { return m_comparing; }
    [[nodiscard]] Reading reading() const { return m_reading; }
    [[nodiscard]] const TrayStore &store() const { return m_store; }
    /// Whether the user has shown that they know Troll, by writing some now or earlier.
    [[nodiscard]] bool knowsTroll() const;

    void take(const NamedRoll &roll);
    void setNotation(Notation notation);
    void addDie(int sides);
    void setModifier(int modifier);
    void light(Edge edge);
    void setComparing(bool comparing);
    void setRival(const QString &text);
    void setReading(Reading reading);

    /// None of these three throws: see rollFailed().
    void rollCurrent();
    void roll(RollRequest request);
    void rollOffer(std::size_t index);

    /// The change may throw.
    void editStore(const std::function<void(TrayStore &)> &edit);

    /// What is not stored, for the tray that replaces this one in another language.
    [[nodiscard]] QJsonObject state() const;
    /// Throws Error if it is not what state() gave.
    void restore(const QJsonObject &state);

signals:
    /// The dice in hand, the result or the odds.
    void changed();
    void rolled();
    void rollFailed();
    void storeChanged();

private:
    void hold(RollRequest request, Edge lit);
    void editHandful(const std::function<void(Handful &)> &edit);

    Random m_random;
    TrayStore m_store;
    RollRequest m_request;
    TypedRoll m_typed;
    TypedRoll m_rival;
    Edge m_lit = Edge::None;
    std::optional<DiceError> m_rollError;
    std::optional<TrayResult> m_result;
    bool m_rolled = false;
    bool m_comparing = false;
    Reading m_reading = Reading::Exactly;
};

} // namespace gamenight::dice
