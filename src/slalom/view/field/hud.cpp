#include "slalom/view/field/hud.h"

#include "common/view/elided_label.h"
#include "common/view/theme.h"
#include "slalom/view/field/slope_view.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"

namespace gamenight::slalom {
namespace {

/// In pixels of the field.
constexpr int hudHeight = 108;
/// A pixel is about seven centimetres.
constexpr int pixelsASecondInAKilometreAnHour = 4;

void setInk(QLabel *label, const QColor &ink)
{
    if (!label->testAttribute(Qt::WA_SetPalette) || label->palette().color(QPalette::WindowText) != ink) {
        QPalette inked = label->palette();
        inked.setColor(QPalette::WindowText, ink);
        label->setPalette(inked);
    }
}

} // namespace

/// A gap in a pill, with the medal that it is on course for.
class SplitLabel : public QLabel
{
public:
    using QLabel::QLabel;

    void showGap(const QString &gap, Medal medal)
    {
        if (std::exchange(m_medal, medal) != medal || gap != text()) {
            setText(gap);
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (text().isEmpty()) {
            return;
        }
        const int icon = m_medal == Medal::None ? 0 : height() * 4 / 5;
        const int wide = std::min(width(), fontMetrics().horizontalAdvance(text()) + icon + height() * 2 / 3);
        const QRect pill((width() - wide) / 2, 0, wide, height());
        const std::array<QRgb, 4> fills = {behindInk.rgb(), snowInk.rgb(), 0x4a5a80, 0xffd75e};
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(fills.at(static_cast<std::size_t>(m_medal))));
        painter.drawRoundedRect(pill, height() / 2.0, height() / 2.0);
        if (icon > 0) {
            painter.drawPixmap(pill.left() + height() / 6, (height() - icon) / 2,
                               medalPixmap(m_medal, icon, devicePixelRatio()));
        }
        painter.setPen(m_medal == Medal::Gold ? snowInk : QColor(Qt::white));
        painter.drawText(pill.adjusted(icon * 5 / 6, 0, 0, 0), Qt::AlignCenter, text());
    }

private:
    Medal m_medal = Medal::None;
};

Hud::Hud(const SlalomDocument &document, SlopeView &view)
    : QWidget(&view)
    , m_document(document)
    , m_view(view)
    , m_score(addLabel("score", Qt::AlignLeft))
    , m_left(addLabel("gatesLeft", Qt::AlignLeft))
    , m_clock(addLabel("clock", Qt::AlignRight))
    , m_speed(addLabel("speed", Qt::AlignRight))
    , m_split(new SplitLabel(this))
    , m_rival(addLabel("rival", Qt::AlignHCenter))
    , m_who(addLabel("who", Qt::AlignHCenter))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_split->setObjectName("split");
    m_split->setTextFormat(Qt::PlainText);
    m_score->setAccessibleDescription(tr("Score"));
    m_clock->setAccessibleDescription(tr("Time"));
    m_split->setAccessibleDescription(tr("Behind or ahead of gold at the last gate"));
}

QLabel *Hud::addLabel(const char *name, Qt::Alignment alignment)
{
    auto *label = new ElidedLabel(this);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(alignment | Qt::AlignVCenter);
    label->setForegroundRole(QPalette::WindowText);
    setInk(label, snowInk);
    return label;
}

void Hud::place()
{
    const QRectF field = m_view.fieldRect();
    const double scale = field.height() / fieldHeight;
    setGeometry(QRectF(field.left(), 0, field.width(), hudHeight * scale).toRect());
    const auto put = [&](QLabel *label, const QRectF &box, int letters, QFont::Weight weight) {
        QFont sized = scaledFont(typeFont(Type::Figure), 1, weight);
        sized.setPixelSize(std::max(1, qRound(letters * scale)));
        label->setFont(sized);
        label->setGeometry(QTransform::fromScale(scale, scale).mapRect(box).toRect());
    };
    const bool endless = m_document.course().info().endless;
    put(m_score, {14, 4, 150, 58}, 50, QFont::ExtraBold);
    put(m_left, {16, 58, 150, 26}, 17, QFont::DemiBold);
    put(m_clock, {endless ? 296.0 : 326.0, 4, endless ? 190.0 : 160.0, 58}, endless ? 40 : 46, QFont::ExtraBold);
    put(m_speed, {370, 58, 114, 26}, 17, QFont::DemiBold);
    put(m_split, {160, 12, 170, 44}, 28, QFont::Bold);
    put(m_rival, {140, 58, 220, 26}, 17, QFont::Bold);
    put(m_who, {30, 83, 440, 24}, 17, QFont::Bold);
}

void Hud::refresh()
{
    const SlalomGame &game = m_document.run().game();
    const QLocale numbers;
    m_score->setText(numbers.toString(game.score()));
    m_left->setText(game.gatesLeft() ? tr("%n gate(s) left", nullptr, *game.gatesLeft())
                                     : tr("%n (miss|misses) left", nullptr, game.missesLeft().value_or(0)));
    m_clock->setText(RunText::clock(game.ticks()));
    const int speed = game.skier().speed(game.currentLeg().pace) / pixelsASecondInAKilometreAnHour;
    m_speed->setText(tr("%1 km/h").arg(game.ticks() == 0 || game.pose() == Pose::Fallen ? 0 : speed));

    QString who = RunText::shortName(m_document.skierName());
    if (m_document.driver() == Driver::Autopilot) {
        who = game.gatesLeft() ? tr("The gold line") : tr("Autopilot");
    } else if (m_document.driver() == Driver::Recording) {
        who = who.isEmpty() ? tr("Replay") : tr("Replay: %1").arg(who);
    } else if (m_document.run().replay().isPractice() && !m_document.party()) {
        who = tr("Practice");
    } else if (m_document.party() && m_document.party()->hasSnowballs() && !game.isOver()) {
        const int balls = SlalomGame::throwsPerRun - static_cast<int>(game.throws().size());
        who = tr("%1 · the mouse has %n snowball(s)", nullptr, balls).arg(who);
    }
    // The start's bunting and the countdown are in its place.
    m_who->setText(game.ticks() == 0 || m_document.run().countdown() > 0 ? QString() : who);
    showSplit();
}

void Hud::showSplit()
{
    const SlalomGame &game = m_document.run().game();
    const int gate = game.gatesBehind() - 1;
    const std::optional<Split> split = game.split(gate);
    const std::optional<Par> &par = m_document.par();
    if (!split || m_document.run().countdown() > 0) {
        m_split->showGap({}, Medal::None);
        m_rival->clear();
        return;
    }
    if (!split->crossing.passed) {
        m_split->showGap(tr("Missed"), Medal::None);
    } else if (par && game.misses() == 0) {
        const int gold = par->goldSplits.at(static_cast<std::size_t>(gate));
        const MedalTimes soFar = {gold, gold * par->times.silver / par->times.gold};
        m_split->showGap(RunText::gap(split->tick - gold),
                         Rating{{gatesPerRun, split->tick, Outcome::Finished}, soFar}.medal());
    } else {
        m_split->showGap({}, Medal::None);
    }
    showRival(gate, split->tick);
}

void Hud::showRival(int gate, int tick)
{
    const Ghost *first = nullptr;
    for (const Ghost &ghost : m_document.run().ghosts()) {
        if (ghost.tickAt(gate) && (first == nullptr || ghost.tickAt(gate) < first->tickAt(gate))) {
            first = &ghost;
        }
    }
    if (first == nullptr) {
        m_rival->clear();
        return;
    }
    const int gap = tick - first->tickAt(gate).value();
    const QString name = first->replay().player;
    //: A gap in seconds, such as +0.12, on a ghost that has no name, or on this player's.
    m_rival->setText(name.isEmpty() ? tr("%1 on the ghost").arg(RunText::gap(gap))
                                    : tr("%1 on %2").arg(RunText::gap(gap), name));
    setInk(m_rival, gap > 0 ? behindInk : aheadInk);
}

} // namespace gamenight::slalom
