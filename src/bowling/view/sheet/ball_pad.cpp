#include "bowling/view/sheet/ball_pad.h"

#include "bowling/view/sheet/sheet_document.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QGridLayout>
#include <QPushButton>

namespace gamenight::bowling {

BallPad::BallPad(SheetDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_grid(new QGridLayout(this))
{
    setObjectName(u"ballPad"_s);
    setAccessibleName(tr("Pins knocked down"));
    m_grid->setContentsMargins({});
    m_grid->setSpacing(6);

    // Laid out like a telephone, with the marks down the right.
    constexpr int digitsInRow = 3;
    for (int count = 0; count < pinCount; ++count) {
        const QPoint cell = count == 0 ? QPoint(1, 3) : QPoint((count - 1) % digitsInRow, (count - 1) / digitsInRow);
        m_counts.push_back(addMark(QString::number(count).front(), u"pad%1"_s.arg(count),
                                   tr("%n pin(s)", nullptr, count), {cell, QSize(1, 1)}));
    }
    m_strike = addMark(u'X', u"padStrike"_s, tr("Strike"), {3, 0, 1, 2});
    makePrimary(m_strike);
    m_spare = addMark(u'/', u"padSpare"_s, tr("Spare"), {3, 2, 1, 1});
    m_foul = addKey(u"padFoul"_s, tr("Foul"), tr("Foul"), {0, 3, 1, 1});
    m_split = addKey(u"padSplit"_s, tr("Split"), tr("Mark the last ball as a split"), {2, 3, 1, 1});
    m_erase = addKey(u"padErase"_s, tr("Erase"), tr("Erase the last ball"), {3, 3, 1, 1});
    m_split->setCheckable(true);
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        m_grid->setColumnStretch(column, 1);
    }
    for (int row = 0; row < m_grid->rowCount(); ++row) {
        m_grid->setRowStretch(row, 1);
    }

    connect(m_foul, &QPushButton::clicked, this, [this] { m_document.enter(Ball::fouled()); });
    connect(m_split, &QPushButton::clicked, &m_document, &SheetDocument::toggleSplit);
    connect(m_erase, &QPushButton::clicked, &m_document, &SheetDocument::erase);
    connect(&m_document, &SheetDocument::changed, this, &BallPad::offerLegalKeys);
    offerLegalKeys();
    setScale(1);
}

void BallPad::setScale(qreal scale)
{
    for (QPushButton *key : m_counts) {
        key->setFont(scaledFont(font(), 1.4 * scale));
    }
    for (QPushButton *key : {m_foul, m_split, m_erase}) {
        key->setFont(scaledFont(font(), std::max(1.0, scale / 2)));
    }
    m_spare->setFont(scaledFont(font(), 1.4 * scale, QFont::Bold));
    m_strike->setFont(scaledFont(font(), 2 * scale, QFont::Bold));
}

QPushButton *BallPad::addKey(const QString &name, const QString &label, const QString &spoken, const QRect &cells)
{
    auto *key = new QPushButton(label, this);
    key->setObjectName(name);
    key->setAccessibleName(spoken);
    key->setToolTip(spoken);
    // A click leaves the keyboard on the sheet.
    key->setFocusPolicy(Qt::TabFocus);
    key->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    const int text = fontMetrics().height();
    key->setMinimumSize(std::max(text * 3, fontMetrics().horizontalAdvance(label) + text), text * 5 / 3);
    m_grid->addWidget(key, cells.y(), cells.x(), cells.height(), cells.width());
    return key;
}

QPushButton *BallPad::addMark(QChar mark, const QString &name, const QString &spoken, const QRect &cells)
{
    QPushButton *key = addKey(name, mark, spoken, cells);
    connect(key, &QPushButton::clicked, this, [this, mark] { m_document.enterMark(mark); });
    return key;
}

void BallPad::offerLegalKeys()
{
    const auto rack = rackAt(m_document.sheet(), m_document.cursor());
    int count = 0;
    for (QPushButton *key : m_counts) {
        key->setEnabled(rack && count++ <= rack->standing);
    }
    m_strike->setEnabled(rack && rack->fresh);
    m_spare->setEnabled(rack && !rack->fresh);
    m_foul->setEnabled(rack.has_value());
    const auto candidate = m_document.splitCandidate();
    m_split->setEnabled(candidate.has_value());
    m_split->setChecked(candidate && candidate->split);
    m_erase->setEnabled(m_document.canErase());
}

} // namespace gamenight::bowling
