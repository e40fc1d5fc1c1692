#include "dice/view/tray_document.h"

#include "common/model/app_context.h"
#include "common/model/strings.h"
#include "dice/model/handful.h"

#include <algorithm>

namespace gamenight::dice {

std::vector<NamedRoll> TrayResult::offers() const
{
    std::vector<NamedRoll> rolls;
    if (natural() == Natural::Miss) {
        return rolls;
    }
    for (const FollowUp &next : request.followUps) {
        const bool doubled = natural() == Natural::CriticalHit && !next.criticalText.isEmpty();
        //: The name of a roll of damage, after a critical hit.
        rolls.push_back(doubled ? NamedRoll{TrayDocument::tr("%1 (critical)").arg(next.name), next.criticalText}
                                : NamedRoll{next.name, next.text});
    }
    return rolls;
}

TrayDocument::TrayDocument(const AppContext &context, QObject *parent)
    : QObject(parent)
    , m_random(context.seedOrRandom())
{
    m_store.open(context.dataPath(u"dice-tray.json"_s));
    connect(&m_typed, &TypedRoll::counted, this, &TrayDocument::changed);
    connect(&m_rival, &TypedRoll::counted, this, &TrayDocument::changed);
}

bool TrayDocument::knowsTroll() const
{
    const auto isTroll = [](const NamedRoll &one) { return one.notation == Notation::Troll; };
    const TrayContents &stored = m_store.contents();
    return isTroll(current()) || m_typed.isInOtherNotation() || m_rival.isInOtherNotation() ||
           std::ranges::any_of(stored.favourites, isTroll) ||
           std::ranges::any_of(stored.history, isTroll, &PastRoll::roll);
}

void TrayDocument::take(const NamedRoll &roll)
{
    hold({roll}, Handful(roll.text, roll.notation).edge());
}

void TrayDocument::setNotation(Notation notation)
{
    take({current().name, current().text, notation});
}

void TrayDocument::addDie(int sides)
{
    // Dice that have been rolled are put away before new ones are picked up.
    Handful handful(m_rolled ? QString() : current().text, current().notation);
    handful.addDie(sides);
    if (handful.edge() == Edge::None) {
        handful.addEdge(m_lit);
    }
    m_rolled = false;
    hold({{{}, handful.text(), current().notation}}, m_lit);
}

void TrayDocument::setModifier(int modifier)
{
    editHandful([modifier](Handful &handful) { handful.setModifier(modifier); });
}

void TrayDocument::light(Edge edge)
{
    // Damage that has been rolled is put away: it takes no advantage.
    if (m_rolled && edge != Edge::None && !Handful(current().text, current().notation).hasD20()) {
        m_request = {{{}, {}, current().notation}};
    }
    m_rolled = false;
    m_lit = edge;
    m_request.reasons.clear();
    editHandful([edge](Handful &handful) { handful.setEdge(edge); });
}

void TrayDocument::setComparing(bool comparing)
{
    m_comparing = comparing;
    setRival(comparing ? m_rival.text() : QString());
}

void TrayDocument::setRival(const QString &text)
{
    m_rival.read(text, current().notation);
    emit changed();
}

void TrayDocument::setReading(Reading reading)
{
    m_reading = reading;
    emit changed();
}

void TrayDocument::rollCurrent()
{
    TrayResult result{m_request, {}, {}, {}};
    m_request.then = {};
    m_rollError.reset();
    const std::optional<Expression> &expression = m_typed.expression();
    try {
        if (expression) {
            Budget budget;
            result.roll = rollDice(
                *expression, [&](quint64 bound) { return result.draws.emplace_back(m_random.below(bound)); }, budget);
        }
    } catch (const DiceError &error) {
        m_rollError = error;
    }
    if (!expression || m_rollError) {
        emit changed();
        emit rollFailed();
        return;
    }
    if (const auto then = std::exchange(result.request.then, {})) {
        result.consequence = then(result.roll);
    }
    m_store.remember({current(), result.roll.total, m_request.who});
    m_result = std::move(result);
    m_rolled = true;
    emit rolled();
    emit changed();
    emit storeChanged();
}

void TrayDocument::roll(RollRequest request)
{
    Edge lit = m_lit;
    if (Handful handful(request.roll.text, request.roll.notation); lit != Edge::None && handful.hasD20()) {
        if (!request.edgesCancel) {
            handful.addEdge(lit);
            request.roll.text = handful.text();
        }
        const QString reason = lit == Edge::Advantage ? tr("Advantage was lit.") : tr("Disadvantage was lit.");
        request.reasons = QString(request.reasons + u' ' + reason).trimmed();
        lit = Edge::None;
    }
    if (request.totalAtLeast > 0) {
        request.roll.text = u"max(%1, %2)"_s.arg(QString::number(request.totalAtLeast), request.roll.text);
    }
    if (request.roll.notation != current().notation) {
        m_rival.read({}, request.roll.notation);
    }
    hold(std::move(request), lit);
    rollCurrent();
}

void TrayDocument::rollOffer(std::size_t index)
{
    if (!m_result) {
        return;
    }
    const RollRequest &first = m_result->request;
    RollRequest next{m_result->offers().at(index), first.who};
    if (first.thenFollowed) {
        next.then = std::bind_front(first.thenFollowed, first.followUps.at(index));
    }
    roll(std::move(next));
}

void TrayDocument::editStore(const std::function<void(TrayStore &)> &edit)
{
    edit(m_store);
    emit storeChanged();
}

void TrayDocument::hold(RollRequest request, Edge lit)
{
    m_request = std::move(request);
    m_lit = lit;
    m_rollError.reset();
    if (m_typed.read(current().text, current().notation)) {
        m_rolled = false;
    }
    m_rival.read(m_rival.text(), current().notation);
    emit changed();
}

void TrayDocument::editHandful(const std::function<void(Handful &)> &edit)
{
    RollRequest request = m_request;
    Handful handful(request.roll.text, request.roll.notation);
    edit(handful);
    request.roll.text = handful.text();
    hold(std::move(request), m_lit);
}

} // namespace gamenight::dice
