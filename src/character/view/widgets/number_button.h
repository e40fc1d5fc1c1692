#pragma once

#include "character/model/rolls.h"
#include "character/report/wording.h"
#include "character/view/widgets/sheet_button.h"

namespace gamenight::character {

class CharacterDocument;

/// A derived number. Its tooltip says how it is made; a click rolls it, or if there is nothing to roll offers to
/// override it, as F2 and the context menu always do. The widget's own actions join that menu.
class NumberButton : public SheetButton
{
    Q_OBJECT

public:
    enum class Shape {
        /// A small card, the label above the value.
        Tile,
        /// A line of a list, the value at its end.
        Row,
        /// The same as a small card.
        Strip,
        /// The value alone.
        Bare,
    };

    struct Roll
    {
        /// For the context menu.
        QString verb;
        /// Empty for a d20 with the number as its bonus.
        QString expression;
        D20 kind = D20::Plain;
    };

    struct Content
    {
        QString label;
        /// Without a key for dice alone, which cannot be overridden.
        Number number;
        Wording::Unit unit = Wording::Unit::Plain;
        /// A click rolls the first.
        QList<Roll> rolls = {};
        /// Its name away from its place on the sheet, if the label is not enough.
        QString fullName = {};
        /// What the dice tray calls its rolls, if not that.
        QString rollName = {};
        /// Shown instead of the number.
        QString text = {};
        /// For a row: a mark before the label, and a quiet word after it.
        std::optional<Training> training = {};
        QString aside = {};
        /// The size of the value, relative to the widget's font.
        qreal scale = 1;
        /// For a tile: the name of an icon beside the value.
        QString icon = {};
    };

    static constexpr qreal largeScale = 1.5;
    static constexpr qreal hugeScale = 2.5;

    NumberButton(CharacterDocument &document, Shape shape, QWidget *parent = nullptr);

    /// A d20 with this bonus: plain, with advantage and with disadvantage. The one that the sheet calls for is first.
    [[nodiscard]] static QList<Roll> d20Rolls(const Number &bonus);

    /// The object's name becomes the number's key, and text() the value as it is shown.
    void setContent(const Content &content);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    [[nodiscard]] bool isDiceAlone() const { return m_content.number.key.isEmpty(); }
    [[nodiscard]] QFont valueFont() const;
    [[nodiscard]] QSize valueSize(const QString &value) const;
    [[nodiscard]] QFont smallFont() const;
    [[nodiscard]] int markWidth() const;
    void paintRowLabel(QPainter &painter, QRect box) const;
    void activate();
    void request(const Roll &roll, bool isChosen);
    void askOverride();
    void setOverride(const QString &key, std::optional<int> value);

    CharacterDocument &m_document;
    Shape m_shape;
    Content m_content;
    /// The tooltip, less the meaning of its words, which are looked up only when it shows.
    QString m_tip;
};

/// Numbers of one shape, in as many columns as fit.
class NumberGrid : public QWidget
{
    Q_OBJECT

public:
    NumberGrid(CharacterDocument &document, NumberButton::Shape shape, QWidget *parent = nullptr);

    /// It hides itself when there are none.
    void setNumbers(const QList<NumberButton::Content> &numbers);
    [[nodiscard]] NumberButton *button(qsizetype index) const { return m_buttons.at(index); }

private:
    CharacterDocument &m_document;
    NumberButton::Shape m_shape;
    QList<NumberButton *> m_buttons;
};

} // namespace gamenight::character
