#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace gamenight {

/// The look of a Card, for a frame that must be of another class. Returns the column to fill.
QVBoxLayout *layOutAsCard(QFrame *frame);

/// A surface for things that belong together, under a title if it has one.
class Card : public QFrame
{
    Q_OBJECT

public:
    explicit Card(const QString &title = {}, QWidget *parent = nullptr);

    void setTitle(const QString &title);
    /// At the end of the title's line.
    void addToHeader(QWidget *widget);
    [[nodiscard]] QVBoxLayout *body() const { return m_body; }

private:
    QLabel *m_title;
    QHBoxLayout *m_header;
    QVBoxLayout *m_body;
};

/// One number that matters, large, between what it is and a remark on it.
class FigureTile : public QFrame
{
    Q_OBJECT

public:
    explicit FigureTile(QWidget *parent = nullptr);
    explicit FigureTile(const QString &caption, QWidget *parent = nullptr);

    void setCaption(const QString &caption);
    void setFigure(const QString &figure, const QString &note = {});
    [[nodiscard]] QString figure() const;
    /// In the accent, for the first among several.
    void setProminent(bool prominent);

private:
    void describe();

    QLabel *m_caption;
    QLabel *m_figure;
    QLabel *m_note;
};

} // namespace gamenight
