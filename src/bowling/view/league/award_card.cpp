#include "bowling/view/league/award_card.h"

#include "bowling/report/lane_art.h"
#include "bowling/report/league/league_tables.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/elided_label.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QGridLayout>

namespace gamenight::bowling {

namespace {

/// Gold, silver or bronze. The holder's hangs from a ribbon.
class AwardMedal : public QLabel
{
public:
    AwardMedal(int rank, bool hangs, qreal scale)
        : QLabel(QString::number(rank))
        , m_metal(rank == 1 ? trophyGold : QColor(rank == 2 ? 0xcfd4da : 0xdda06e))
        , m_hangs(hangs)
    {
        const int line = qRound(fontMetrics().height() * scale);
        setFixedSize(hangs ? QSize(3 * line, 9 * line / 2) : QSize(line, line) * 1.45);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const qreal side = width();
        const QRectF disc(0, height() - side, side, side);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        if (m_hangs) {
            const qreal low = disc.center().y();
            painter.setBrush(pinRed.darker(135));
            painter.drawPolygon(QPolygonF({{side * 0.62, 0}, {side, 0}, {side * 0.5, low}, {side * 0.15, low}}));
            painter.setBrush(pinRed);
            painter.drawPolygon(QPolygonF({{0, 0}, {side * 0.38, 0}, {side * 0.85, low}, {side * 0.5, low}}));
        }
        painter.setBrush(m_metal.darker(120));
        painter.drawEllipse(disc);
        painter.setBrush(m_metal);
        painter.drawEllipse(disc - (QMarginsF() + side * 0.1));
        painter.setPen(laneInk(false).text);
        painter.setFont(scaledFont(font(), m_hangs ? 1.5 : 0.85, QFont::Black));
        painter.drawText(disc, Qt::AlignCenter, text());
    }

private:
    QColor m_metal;
    bool m_hangs;
};

QLabel *awardLine(const QString &text, const char *role)
{
    auto *label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setToolTip(plainToolTip(text));
    return label;
}

QWidget *holderOf(const AwardList &list, qreal scale)
{
    const Placing &holder = list.placings.first();
    QLabel *value = awardLine(LeagueTables::awardValue(list, holder), "figure");
    value->setForegroundRole(QPalette::Link);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(value);
    words->addWidget(awardLine(holder.name, "strong"));
    words->addStretch();
    auto *well = new QFrame;
    well->setFrameShape(QFrame::StyledPanel);
    setRole(well, "well");
    auto *row = new QHBoxLayout(well);
    row->setContentsMargins(space::medium, 0, space::tiny, space::tiny);
    row->setSpacing(space::medium);
    row->addWidget(new AwardMedal(holder.rank, true, scale));
    row->addLayout(words, 1);
    return well;
}

QString spokenPlacings(const AwardList &list)
{
    QStringList lines;
    for (const Placing &placing : list.placings) {
        lines << u"%1, %2, %3"_s.arg(QString::number(placing.rank), placing.name,
                                     LeagueTables::awardValue(list, placing));
    }
    return lines.join(". "_L1);
}

} // namespace

QWidget *makeAwardCard(const AwardList &list, qreal scale)
{
    constexpr qsizetype mostListed = 6;
    auto *card = new Card;
    card->setAccessibleName(Awards::title(list));
    card->setAccessibleDescription(spokenPlacings(list));
    card->setFocusPolicy(Qt::TabFocus);
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(space::tiny);
    grid->setColumnStretch(1, 1);
    grid->addWidget(awardLine(Awards::title(list), "heading"), 0, 0, 1, 3);
    grid->addWidget(holderOf(list, scale), 1, 0, 1, 3);
    grid->setRowStretch(1, 3);
    for (const Placing &placing : list.placings.mid(1, mostListed - 1)) {
        const int row = grid->rowCount();
        grid->addWidget(new AwardMedal(placing.rank, false, scale), row, 0, Qt::AlignVCenter);
        grid->addWidget(awardLine(placing.name, ""), row, 1);
        grid->addWidget(new QLabel(LeagueTables::awardValue(list, placing)), row, 2, Qt::AlignRight);
        grid->setRowStretch(row, 1);
    }
    if (const auto more = static_cast<int>(list.placings.size() - mostListed); more > 0) {
        const QString text = QCoreApplication::translate("gamenight::bowling::AwardsView",
                                                         "And %n more, level with the last", nullptr, more);
        grid->addWidget(awardLine(text, "muted"), grid->rowCount(), 0, 1, 3);
    }
    card->body()->addLayout(grid, 1);
    for (QLabel *label : card->findChildren<QLabel *>()) {
        label->setFont(scaledFont(label->font(), scale, label->font().weight()));
    }
    return card;
}

} // namespace gamenight::bowling
