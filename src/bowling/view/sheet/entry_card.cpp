#include "bowling/view/sheet/entry_card.h"

#include "bowling/view/sheet/ball_pad.h"
#include "bowling/view/sheet/lane_view.h"
#include "bowling/view/sheet/pin_deck.h"
#include "bowling/view/sheet/result_panel.h"
#include "bowling/view/sheet/sheet_document.h"
#include "bowling/view/sheet/turn_prompt.h"
#include "common/model/strings.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int entryGap = 12;
constexpr qreal largestEntryScale = 3.2;

// In heights of a line of text.
constexpr int entryHeightInText = 13;
constexpr int easyEntryInText = 16;
constexpr int tallestEntryInText = 60;
constexpr int entryWidthInText = 16;
constexpr qreal promptHeightInText = 6.2;
constexpr qreal lowestLaneInText = 2.2;
constexpr qreal padHeightInText = 11;

} // namespace

EntryCard::EntryCard(SheetDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this))
    , m_prompt(new TurnPrompt(document, this))
    , m_lane(new LaneView(document, this))
    , m_pad(new BallPad(document, this))
    , m_deck(new PinDeck(document, this))
    , m_result(new ResultPanel(document, this))
{
    setFrameShape(StyledPanel);
    setProperty("role", u"card"_s);
    m_layout->setContentsMargins(entryGap, entryGap, entryGap, entryGap);
    auto *turn = new QVBoxLayout;
    turn->setSpacing(entryGap / 2);
    turn->addWidget(m_prompt, 1);
    turn->addWidget(m_lane);
    m_layout->addLayout(turn);
    m_layout->addWidget(m_pad);
    m_layout->addWidget(m_deck);
    m_layout->addWidget(m_result);
    m_prompt->setHint(tr("Click the number of pins knocked down.\nOr type 0 to 9, X, /, - or F."));

    showResult(!document.cursor());
    connect(&document, &SheetDocument::changed, this, [this, &document] { showResult(!document.cursor()); });
    connect(m_result, &ResultPanel::copyRequested, this, &EntryCard::copyRequested);
    connect(m_deck, &PinDeck::left, this, &EntryCard::focusReleased);
    // A click gives these keys no focus, so it would leave a name half typed, or the keyboard in another field.
    for (const QAbstractButton *key : findChildren<QAbstractButton *>()) {
        connect(key, &QAbstractButton::pressed, this, [this, key] {
            if (!key->hasFocus()) {
                emit focusReleased();
            }
        });
    }
}

void EntryCard::showResult(bool shown)
{
    if (shown && isAncestorOf(QApplication::focusWidget())) {
        emit focusReleased();
    }
    m_pad->setHidden(shown);
    m_deck->setHidden(shown);
    m_result->setVisible(shown);
}

bool EntryCard::fitInto(int sharedHeight, int spareHeight, int unusedHeight)
{
    const int text = fontMetrics().height();
    const int lowestLane = qRound(text * lowestLaneInText);
    const int columnHeight = m_prompt->minimumSizeHint().height() + lowestLane + m_pad->minimumSizeHint().height() +
                             m_deck->minimumSizeHint().height() + 5 * entryGap;
    const bool column = spareHeight < text * entryHeightInText && sharedHeight >= columnHeight;
    const int rowHeight =
        std::clamp(std::max(std::min(spareHeight, std::max(text * easyEntryInText, sharedHeight / 3)), unusedHeight),
                   m_pad->minimumSizeHint().height() + 3 * entryGap + text, text * tallestEntryInText);
    const int inside = rowHeight - 2 * entryGap;
    const int laneHeight = std::max(lowestLane, column ? (sharedHeight - columnHeight) / 3 : (inside - 4 * text) / 2);

    setMaximumSize(column ? QSize(text * entryWidthInText, QWIDGETSIZE_MAX) : QSize(QWIDGETSIZE_MAX, rowHeight));
    m_layout->setDirection(column ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_layout->setSpacing(column ? entryGap : 2 * entryGap);
    m_layout->setStretch(0, column ? 3 : 5);
    m_layout->setStretchFactor(m_pad, 4);
    m_layout->setStretchFactor(m_deck, column ? 4 : 3);
    m_layout->setStretchFactor(m_result, column ? 8 : 7);
    m_lane->setPreferredHeight(laneHeight);
    m_prompt->setScale(
        column ? 1 : std::clamp((inside - laneHeight) / (text * promptHeightInText), 1.0, largestEntryScale));
    m_pad->setScale(column ? 1 : std::clamp(inside / (text * padHeightInText), 1.0, largestEntryScale));
    return column;
}

void EntryCard::focusPinDeck()
{
    m_deck->setFocus(Qt::TabFocusReason);
}

} // namespace gamenight::bowling
