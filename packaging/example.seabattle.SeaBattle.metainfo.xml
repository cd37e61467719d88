<?xml version="1.0" encoding="UTF-8"?>
<!-- The format demands a domain and a home page. The project has neither, hence the reserved name. -->
<component type="desktop-application">
  <id>example.seabattle.SeaBattle</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Sea Battle</name>
  <name xml:lang="uk">Морський бій</name>
  <summary>Battleship in ballpoint pen on squared paper</summary>
  <summary xml:lang="uk">Морський бій кульковою ручкою на папері в клітинку</summary>
  <description>
    <p>
      Place your fleet on a page of a school notebook, and find the other fleet before it finds
      yours. The computer has six levels, from Parrot to Admiral, and none of them sees your ships.
    </p>
    <p xml:lang="uk">
      Розставте свій флот на сторінці шкільного зошита й знайдіть флот суперника раніше, ніж він
      знайде ваш. Комп’ютер має шість рівнів, від Папуги до Адмірала, і жоден не бачить ваших кораблів.
    </p>
    <p>
      Play by the classic rules or your own, against the computer or a friend, at the same screen
      or over the network. Lessons, drills and a review of every game teach you to play better.
    </p>
    <p xml:lang="uk">
      Грайте за класичними або власними правилами, проти комп’ютера чи з другом — за одним
      екраном або через мережу. Уроки, вправи й розбір кожної гри навчать грати краще.
    </p>
  </description>
  <url type="homepage">https://seabattle.example/</url>
  <launchable type="desktop-id">seabattle.desktop</launchable>
  <provides>
    <binary>seabattle</binary>
    <binary>seabattle-cli</binary>
    <binary>seabattle-server</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <requires>
    <display_length compare="ge">600</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@PROJECT_VERSION@" date="@SEABATTLE_RELEASE_DATE@"/>
  </releases>
</component>
