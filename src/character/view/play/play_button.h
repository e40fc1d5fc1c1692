#pragma once

#include "common/view/theme.h"

#include <QAbstractButton>

class QMenu;

namespace gamenight::character {

struct Number;

/// A tile of the Play page: something to do or to roll, or a figure to read.
class PlayButton : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Shape {
        /// A name above its figures.
        Action,
        /// A caption above a large value.
        Figure,
        /// A name and a bonus, on one line.
        Line,
    };

    struct Content
    {
        QString title;
        QString value;
        /// Plain text.
        QString help = {};
        /// For a screen reader, if the title is not enough.
        QString fullName = {};
        /// An icon's name, for an action.
        QString picture = {};
        /// Above 0 for advantage, below for disadvantage.
        int edge = 0;
        /// It cannot be done now. A click still says why.
        bool isSpent = false;
        bool isOn = false;
        /// Something has just made it worth a look.
        bool isMarked = false;
        /// It has an arrow for its other ways, which Down and the context menu open too.
        bool hasMore = false;
        bool isTrained = false;
        /// There are few like it, so it may be wider.
        bool isRoomy = false;
        /// A click does nothing.
        bool isPassive = false;
    };

    explicit PlayButton(Shape shape, QWidget *parent = nullptr);

    void setContent(const Content &content);
    /// Its value, its edge, and how it is made.
    [[nodiscard]] static Content ofNumber(const QString &title, const Number &number, const QString &value);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void moreRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    /// As the type scale has it, grown with the page.
    [[nodiscard]] QFont fontOf(Type type) const;
    [[nodiscard]] QRect arrowRect() const;
    void paintEdge(QPainter &painter, QPointF centre) const;

    Shape m_shape;
    Content m_content;
};

/// A menu that deletes itself once it is closed, and the way to show it.
[[nodiscard]] QMenu *menuUnder(QWidget *anchor);
void popUpUnder(QMenu *menu, QWidget *anchor);

} // namespace gamenight::character
