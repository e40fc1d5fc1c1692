#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace gamenight {

/// A drawing of the resources, at a height that follows the text's. It takes the accent for its "currentColor".
class Illustration : public QWidget
{
public:
    using QWidget::QWidget;

    void setArt(const QString &resource, int lines);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_resource;
    int m_lines = 0;
};

/// Stands where a list or a page has nothing yet, and says what to do about it.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(QWidget *parent = nullptr);

    /// The picture is an icon's name, or a drawing's path in the resources.
    void setContent(const QString &picture, const QString &title, const QString &text = {});
    /// The first is the main one.
    QPushButton *addButton(const QString &label);

private:
    Illustration *m_picture;
    QLabel *m_title;
    QLabel *m_text;
    QHBoxLayout *m_buttons;
};

} // namespace gamenight
