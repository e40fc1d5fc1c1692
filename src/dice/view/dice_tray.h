#pragma once

#include <QWidget>

#include <memory>

namespace gamenight {
struct AppContext;
}

namespace gamenight::dice {

/// The side panel that rolls any expression and draws its exact odds. It is about 340 pixels wide, scrolls when it is
/// short of height, and stores its own history and favourites.
class DiceTray : public QWidget
{
    Q_OBJECT

public:
    explicit DiceTray(const AppContext &context, QWidget *parent = nullptr);
    ~DiceTray() override;

    /// How to use the tray and write dice, in Markdown, for the help of the tab that hosts it.
    [[nodiscard]] static QString helpText();

public slots:
    /// Rolls an expression in table notation under a name, such as "Stealth" and "1d20+5". Never throws: a mistake is
    /// shown in the tray.
    void roll(const QString &label, const QString &expression);

private:
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace gamenight::dice
