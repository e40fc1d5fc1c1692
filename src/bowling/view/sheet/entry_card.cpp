#include "bowling/view/sheet/entry_card.h"

#include "bowling/view/sheet/ball_pad.h"
#include "bowling/view/sheet/pin_deck.h"
#include "bowling/view/sheet/turn_prompt.h"
#include "common/model/strings.h"

#include <QAbstractButton>
#include <QBoxLayout>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int entryGap = 12;

// In heights of a line of text.
constexpr int entryHeightInText = 13;
constexpr int tallestEntryInText = 18;
constexpr int entryWidthInText = 16;
constexpr qreal promptHeightInText = 8;

} // namespace

EntryCard::EntryCard(SheetDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this))
    , m_prompt(new TurnPrompt(document, this))
    , m_pad(new BallPad(document, this))
    , m_deck(new PinDeck(document, this))
{
    setFrameShape(StyledPanel);
    setProperty("role", u"card"_s);
    m_layout->setContentsMargins(entryGap, entryGap, entryGap, entryGap);
    m_layout->addWidget(m_prompt);
    m_layout->addWidget(m_pad);
    m_layout->addWidget(m_deck);
    m_prompt->setHint(tr("Click the number of pins knocked down.\nOr type 0 to 9, X, /, - or F."));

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

bool EntryCard::fitInto(int sharedHeight, int spareHeight)
{
    const int text = fontMetrics().height();
    const int columnHeight = m_prompt->minimumSizeHint().height() + m_pad->minimumSizeHint().height() +
                             m_deck->minimumSizeHint().height() + 4 * entryGap;
    const bool column = spareHeight < text * entryHeightInText && sharedHeight >= columnHeight;
    const int rowHeight =
        std::clamp(spareHeight, m_pad->minimumSizeHint().height() + 3 * entryGap + text, text * tallestEntryInText);

    setMaximumSize(column ? QSize(text * entryWidthInText, QWIDGETSIZE_MAX) : QSize(QWIDGETSIZE_MAX, rowHeight));
    m_layout->setDirection(column ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_layout->setSpacing(column ? entryGap : 2 * entryGap);
    m_layout->setStretchFactor(m_prompt, column ? 1 : 5);
    m_layout->setStretchFactor(m_pad, 4);
    m_layout->setStretchFactor(m_deck, column ? 4 : 3);
    m_prompt->setScale(column ? 1 : std::clamp(rowHeight / (text * promptHeightInText), 1.0, 2.0));
    return column;
}

void EntryCard::focusPinDeck()
{
    m_deck->setFocus(Qt::TabFocusReason);
}

} // namespace gamenight::bowling
