#pragma once

#include <QAccessible>
#include <QWidget>

namespace gamenight::bowling {

/// A painted widget that tells screen readers what it shows, as a list of parts.
class PartedWidget : public QWidget
{
    Q_OBJECT

public:
    struct Part
    {
        /// Holds the value too: not every platform passes on a separate one.
        QString name;
        QRect rect;
        QAccessible::Role role = QAccessible::StaticText;
    };

    explicit PartedWidget(QWidget *parent = nullptr);

    [[nodiscard]] virtual int partCount() const = 0;
    [[nodiscard]] virtual Part part(int index) const = 0;
    /// The part that the keyboard is on, or -1.
    [[nodiscard]] virtual int currentPart() const = 0;
    /// What a click on the part would do.
    virtual void activatePart(int index) = 0;

protected:
    /// Has the current part read out, if the widget has the focus.
    void announceCurrentPart();
    void focusInEvent(QFocusEvent *event) override;
};

} // namespace gamenight::bowling
