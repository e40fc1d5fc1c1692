#include "character/view/play/health_card.h"

#include "character/model/play/health.h"
#include "character/model/play/play_rolls.h"
#include "character/view/play/pips.h"
#include "character/view/play/play_desk.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

#include <cmath>

namespace gamenight::character {

/// It only repeats the figures above it.
class HealthBar : public QWidget
{
public:
    HealthBar() { setFixedHeight(space::small); }

    void setPoints(int left, int temporary, int maximum)
    {
        const qreal all = std::max(maximum, left + temporary);
        m_left = left / all;
        m_withTemporary = (left + temporary) / all;
        m_isLow = 2 * left <= maximum;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Colors theme = colors(palette());
        QPainter painter(this);
        const auto fill = [&](qreal share, const QColor &color) {
            if (share > 0) {
                const QRectF part(0, 0, std::max<qreal>(height(), share * width()), height());
                drawBox(&painter, part, color, color, 1, height() / 2.0);
            }
        };
        fill(1, theme.border);
        fill(m_withTemporary, theme.trim);
        fill(m_left, m_isLow ? theme.bad : theme.good);
    }

private:
    qreal m_left = 0;
    qreal m_withTemporary = 0;
    bool m_isLow = false;
};

namespace {

QVBoxLayout *bareColumn(QWidget *holder)
{
    auto *column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(space::tiny);
    return column;
}

QHBoxLayout *addButtonRow(QBoxLayout *column)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(space::tiny);
    column->addLayout(row);
    return row;
}

} // namespace

HealthCard::HealthCard(PlayDesk &desk, QWidget *parent)
    : Card({}, parent)
    , m_desk(desk)
    , m_points(new QLabel)
    , m_note(plainTextLabel({}, u"muted"_s))
    , m_bar(new HealthBar)
    , m_amount(new QLineEdit)
    , m_entry(new QWidget)
    , m_dying(new QWidget)
    , m_successes(new Pips(Pips::Ink::Good))
    , m_failures(new Pips(Pips::Ink::Bad))
    , m_concentration(new QWidget)
    , m_due(plainTextLabel({}, u"strong"_s))
{
    setAccessibleName(tr("Hit points"));
    m_points->setObjectName(u"hitPointsLeft"_s);
    m_note->setObjectName(u"healthNote"_s);
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setRole(m_points, "figure");
    auto *head = new QHBoxLayout;
    head->addWidget(m_points);
    head->addWidget(m_note, 1);
    body()->setSpacing(space::tiny + 2);
    body()->addLayout(head);
    body()->addWidget(m_bar);
    body()->addWidget(m_entry);
    body()->addWidget(m_dying);
    body()->addWidget(m_concentration);
    buildEntry();
    buildDeathSaves();
    buildConcentration();
    m_revive = addButton(body(), "revive", tr("Bring back to life"),
                         [this] { m_desk.play(tr("Bring back to life"), revived); });
    setFocusProxy(m_amount);
    connect(&desk, &PlayDesk::healingRolled, this, [this](int amount) { m_amount->setText(QString::number(amount)); });
}

void HealthCard::refresh()
{
    const Situation &now = m_desk.now();
    const PlayState &state = now.state;
    const int left = now.formHitPoints().value_or(now.hitPoints());
    const int maximum = now.form && now.is2014() ? now.form->hitPoints : now.sheet.hitPoints.value;
    m_points->setText(u"%1 / %2"_s.arg(left).arg(maximum));
    m_bar->setPoints(left, state.temporary, maximum);
    // In the order of Vitality.
    const QStringList states = {tr("Hit points"), tr("Dying"), tr("Stable"), tr("Dead")};
    QStringList notes = {states.at(static_cast<int>(state.vitality))};
    if (now.form && now.is2014()) {
        notes = QStringList{tr("%1; your own: %2").arg(now.form->name, QString::number(now.hitPoints()))};
    }
    if (state.temporary > 0) {
        notes << tr("+%1 temporary").arg(state.temporary);
    }
    m_note->setText(notes.join(u'\n'));

    const bool isDead = state.vitality == Vitality::Dead;
    m_entry->setHidden(isDead);
    m_revive->setVisible(isDead);
    m_resisted->setHidden(now.sheet.resistances.isEmpty());
    m_resisted->setToolTip(plainToolTip(tr("Half damage, from: %1").arg(now.sheet.resistances.join(", "_L1))));
    m_critical->setHidden(now.isUp());
    m_dying->setVisible(state.vitality == Vitality::Dying);
    m_successes->setCount(tr("Successes"), state.deathSuccesses, PlayState::deathSavesToDecide);
    m_failures->setCount(tr("Failures"), state.deathFailures, PlayState::deathSavesToDecide);
    m_concentration->setVisible(now.isUp() && !state.concentrationSaves.isEmpty());
    m_due->setText(Play::tr("Save against DC %1 to keep %2.")
                       .arg(QString::number(state.concentrationSaves.value(0)), now.concentration()));
}

void HealthCard::buildEntry()
{
    m_amount->setObjectName(u"amount"_s);
    m_amount->setAccessibleName(tr("Amount of damage or healing"));
    m_amount->setPlaceholderText(tr("Amount"));
    m_amount->setToolTip(tr("Enter takes it as damage. With + before it, Enter heals.") + u'\n' +
                         tr("Name its type, as in “12 fire”, and your resistances apply by themselves."));
    connect(m_amount, &QLineEdit::returnPressed, this,
            [this] { enter(m_amount->text().trimmed().startsWith(u'+') ? Entry::Healing : Entry::Damage); });
    leaveUndoToTheWindow(m_amount);
    QVBoxLayout *column = bareColumn(m_entry);
    QHBoxLayout *first = addButtonRow(column);
    first->addWidget(m_amount, 1);
    m_amount->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makePrimary(addButton(first, "takeDamage", tr("Damage"), [this] { enter(Entry::Damage); }));
    addButton(first, "heal", tr("Heal"), [this] { enter(Entry::Healing); });
    QHBoxLayout *second = addButtonRow(column);
    addButton(second, "takeTemporary", tr("Temporary"), [this] {
        enter(Entry::Temporary);
    })->setToolTip(tr("Temporary hit points, which are lost first"));
    m_resisted = addButton(second, "takeResisted", tr("Resisted"), [this] { enter(Entry::Resisted); });
    m_critical = addButton(second, "takeCritical", tr("Critical hit"), [this] { enter(Entry::Critical); });
    m_critical->setToolTip(tr("At 0 hit points, it counts as two failed death saves"));
}

void HealthCard::buildDeathSaves()
{
    m_successes->setObjectName(u"deathSuccesses"_s);
    m_failures->setObjectName(u"deathFailures"_s);
    QVBoxLayout *column = bareColumn(m_dying);
    column->addWidget(m_successes);
    column->addWidget(m_failures);
    connect(m_successes, &Pips::valueChanged, this, [this] { markDeathSave(m_successes, true); });
    connect(m_failures, &Pips::valueChanged, this, [this] { markDeathSave(m_failures, false); });
    QHBoxLayout *row = addButtonRow(column);
    makePrimary(addButton(row, "rollDeathSave", tr("Death save"), [this] {
        m_desk.roll(d20Request(m_desk.now(), tr("Death save"), m_desk.now().sheet.deathSave));
    }));
    addButton(row, "stabilise", tr("Stabilised"), [this] { m_desk.play(tr("Stabilised"), stabilised); });
}

void HealthCard::buildConcentration()
{
    QVBoxLayout *column = bareColumn(m_concentration);
    column->addWidget(m_due);
    QHBoxLayout *row = addButtonRow(column);
    const QString step = tr("Concentration");
    makePrimary(addButton(row, "rollConcentration", tr("Roll"), [this, step] {
        m_desk.roll(d20Request(m_desk.now(), step, m_desk.now().sheet.concentrationSave));
    }));
    for (const bool held : {true, false}) {
        //: Of a save to keep concentrating that was rolled with real dice.
        addButton(row, held ? "concentrationHeld" : "concentrationLost", held ? tr("It held") : tr("It failed"),
                  [this, step, held] {
                      m_desk.play(step, [held](const Situation &now) { return concentrationSaved(now, held); });
                  });
    }
}

QPushButton *HealthCard::addButton(QBoxLayout *row, const char *name, const QString &text,
                                   const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    row->addWidget(button, row == body() ? 0 : 1);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void HealthCard::enter(Entry entry)
{
    // "12 fire".
    static const QRegularExpression words(uR"(\p{L}{2}.*$)"_s);
    const QString type = entry < Entry::Healing ? words.match(m_amount->text()).captured().simplified() : QString();
    const std::optional<double> sum =
        readSum(type.isEmpty() ? m_amount->text() : m_amount->text().remove(words), locale());
    const QStringList steps = {tr("Damage"), tr("Damage"), tr("Damage"), tr("Heal"), tr("Temporary")};
    const bool taken = m_desk.play(steps.at(static_cast<int>(entry)), [&](const Situation &now) {
        // "-7" is how many write damage.
        const double size = entry < Entry::Healing ? std::abs(sum.value_or(0)) : sum.value_or(0);
        if (!sum || size < 0 || size > PlayState::maxAmount) {
            throw Error(tr("Type an amount first, such as 7 or 4+3."));
        }
        const auto amount = static_cast<int>(size);
        if (entry >= Entry::Healing) {
            return entry == Entry::Healing ? healed(now, amount) : givenTemporary(now, amount);
        }
        return damaged(now, {amount, entry == Entry::Resisted, entry == Entry::Critical,
                             type.isEmpty() ? type : damageTypeNamed(now.rules, type)});
    });
    if (taken) {
        m_amount->clear();
    }
    m_amount->setFocus();
}

void HealthCard::markDeathSave(Pips *pips, bool success)
{
    m_desk.play(tr("Death save"), [&](const Situation &now) { return deathSavesMarked(now, success, pips->value()); });
}

} // namespace gamenight::character
